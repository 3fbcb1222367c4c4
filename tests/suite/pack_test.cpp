#include "suite/pack.h"

#include <algorithm>

#include "make_jar.h"
#include "suite/suite_files.h"
#include "support/catch.h"

namespace candybar {

namespace fs = std::filesystem;

TEST_CASE("A pack leaves out what only the author needs", "[suite]") {
  ScratchFolder folder;
  for (const char* name :
       {"main.lua", "art/golden/key.png", "latest.lua", "game_test.lua", "golden/start.png",
        "tests/boss_test.lua", "tests/golden/boss.png", ".luarc.json", ".git/config", "main.lua~",
        "maps/game.tiled-session", "art/Thumbs.db", "old.jar"}) {
    folder.write(fs::path("game") / name, name);
  }
  fs::create_symlink(folder.write("secret", "x"), folder.path() / "game/link");

  const Suite packed =
      readSuite(folder.write("out.jar", packSuite(readSuite(folder.path() / "game"))));
  CHECK(packed.resources->list() == std::vector<std::string>{"/META-INF/MANIFEST.MF",
                                                             "/art/golden/key.png", "/latest.lua",
                                                             "/main.lua"});
  CHECK(packed.name() == "game");
  CHECK(packed.midlets().at(0).className == "main");
}

TEST_CASE("A pack's bytes do not depend on times, modes, the zone or the order of files",
          "[suite]") {
  std::vector<std::string> names{"main.lua", "b/图.png", "a.txt", "b/a.txt"};
  std::vector<std::string> packs;
  for (const char* zone : {"UTC0", "EST5EDT", "AAA-14"}) {
    ScratchFolder folder;
    std::ranges::rotate(names, names.begin() + 1);
    for (const std::string& name : names) {
      const fs::path file = folder.write("game/" + name, name);
      fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(packs.size() * 99));
      fs::permissions(file, packs.empty() ? fs::perms::owner_all : fs::perms::owner_read);
    }
    setenv("TZ", zone, 1);
    tzset();
    packs.push_back(packSuite(readSuite(folder.path() / "game")));
    CHECK((packs.back() == packs.front()));
  }
  unsetenv("TZ");
}

}  // namespace candybar
