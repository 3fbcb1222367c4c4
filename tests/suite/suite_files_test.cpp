#include "suite/suite_files.h"

#include <set>

#include "base/text.h"
#include "make_jar.h"
#include "support/catch.h"

namespace candybar {
namespace {

const JarEntries gameEntries{
    {"meta-inf/Manifest.mf",
     "MIDlet-Name: 游戏\r\nMIDlet-1: Game, /i.png, com.ex\r\n ample.Game\r\nMode: demo\r\n"},
    {"com/example/Game.class", "code"}};

}  // namespace

TEST_CASE("A manifest is found in any case, and its wrapped lines are joined", "[suite]") {
  const ScratchFolder folder;
  const Suite suite = readSuite(writeJar(folder, "game.jar", gameEntries));
  CHECK(suite.name() == "游戏");
  CHECK(suite.midlets().at(0).codePath() == "/com/example/Game");
}

TEST_CASE("A JAD beside a JAR beats its manifest, whichever is named", "[suite]") {
  ScratchFolder folder;
  writeJar(folder, "Game.jar", gameEntries);
  const std::string jad = GENERATE("Mode: full\n", "\xEF\xBB\xBFMode : full \r\n\r\n",
                                   "Mode: full\rMIDlet-Jar-URL: http://gone.invalid/x.jar\r");
  folder.write("GAME.JAD", jad);
  const Suite suite = readSuite(folder.path() / GENERATE("Game.jar", "GAME.JAD", "."));
  CHECK(suite.property("Mode") == "full");
  CHECK(suite.name() == "游戏");
  CHECK(suite.resources->read("/com/example/Game.class") == "code");
}

TEST_CASE("A JAD takes the JAR that it names from its own folder, and from nowhere else",
          "[suite]") {
  ScratchFolder folder;
  const auto outside = writeJar(folder, "my game.jar", gameEntries);
  const std::string url = GENERATE("http://gone.invalid/a/my%20game.jar?id=1", "../my game.jar",
                                   "..%2Fmy game.jar", "C:\\Games\\My Game.JAR");
  CHECK(readSuite(folder.write("x.jad", "MIDlet-Jar-URL: " + url)).name() == "游戏");

  const auto jad = folder.write("inner/x.jad", "MIDlet-Jar-URL: " + url);
  std::filesystem::create_symlink(outside, folder.path() / "inner/my game.jar");
  CHECK_THROWS_WITH(readSuite(jad), ContainsSubstring("in the same folder"));
}

TEST_CASE("A folder runs from its sources, not from a JAR that was packed into it", "[suite]") {
  ScratchFolder folder;
  folder.write("game.jad", "MIDlet-1: Game, , start");
  folder.write("start.lua", "new");
  writeJar(folder, "game.jar", {{"start.lua", "old"}});
  CHECK(readSuite(folder.path()).resources->read("start.lua") == "new");
}

TEST_CASE("A suite is known by its vendor and name, or else by its path", "[suite]") {
  ScratchFolder folder;
  const auto idOf = [&](const std::string& place, std::string_view jad) {
    folder.write(place + "/a.jad", jad);
    return readSuite(folder.write(place + "/main.lua", "").parent_path()).id;
  };
  CHECK(idOf("v1", "MIDlet-Name: A\nMIDlet-Version: 1") == idOf("v2", "MIDlet-Name: A"));
  CHECK(idOf("v1", "MIDlet-Name: A\nMIDlet-Vendor: B") != idOf("v2", "MIDlet-Name: A"));
  CHECK(idOf("one/game", "") != idOf("two/game", ""));
  CHECK(idOf("one/game", "") == idOf("two/../one/game", ""));
}

TEST_CASE("Keys are plain file names that no two suites share", "[suite]") {
  const std::vector<std::string> words{"",
                                       "a",
                                       "A",
                                       "a/b",
                                       "a-b",
                                       "../..",
                                       "1:a",
                                       ".",
                                       "游",
                                       "戏",
                                       "-rf",
                                       "a\n",
                                       std::string(500, 'x')};
  std::set<std::string> keys;
  for (const std::string& vendor : words) {
    for (const std::string& name : words) {
      const std::string key = SuiteId{vendor, name}.key();
      CHECK(key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos);
      CHECK((key.size() < 64 && key.front() != '-'));
      keys.insert(key);
    }
  }
  CHECK(keys.size() == words.size() * words.size());
}

TEST_CASE("Attributes come back from a manifest that has no long or broken line", "[suite]") {
  Properties attributes{{"Manifest-Version", "1.0"}, {"Empty", ""}};
  for (std::size_t length = 50; length < 80; ++length) {
    attributes["Key-" + std::to_string(length)] = std::string(length, 'x') + " 游戏 a:b 🎮" + "z";
  }
  const std::string manifest = formatManifest(attributes);
  CHECK(manifest.starts_with("Manifest-Version: 1.0\r\n"));
  CHECK(parseManifest(manifest) == attributes);
  CHECK(parseJad(formatJad(attributes)) == attributes);
  for (const std::string_view line : split(manifest, '\n')) {
    CHECK((line.size() < 72 && toUtf8(toUtf16(line)) == line));
  }
}

TEST_CASE("A byte order mark before a later line does not hide its attribute") {
  CHECK(parseJad("A: 1\r\n\uFEFFMIDlet-Name: Joined\r\n") ==
        Properties{{"A", "1"}, {"MIDlet-Name", "Joined"}});
}

}  // namespace candybar
