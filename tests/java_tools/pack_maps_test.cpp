// A map that passes `map check` and `pack` loads in its game.
#include "java_tools/author.h"

namespace candybar {
namespace {

struct MapAuthor : Author {
  MapAuthor() {
    write("game/main.lua",
          "local Map = require('candybar').Map return require('midp').MIDlet:extend()");
    succeed({"map", "new", "game/maps/level.tmx"});
    succeed({"map", "new", "outside/level.tmx"});
  }

  void change(const std::string& file, const std::string& from, const std::string& to) {
    std::string text = read(file);
    write(file, text.replace(text.find(from), from.size(), to));
  }
  ProcessResult check() const { return run({"map", "check", "game/maps/level.tmx"}); }
  ProcessResult pack() const { return run({"pack", "game", "-o", "game.jar"}); }
};

TEST_CASE_METHOD(MapAuthor, "A map's files must be where its game can read them", "[pack]") {
  const auto [file, name] = GENERATE(table<std::string, std::string>(
      {{"game/maps/level.tmx", "starter.tsx"}, {"game/maps/starter.tsx", "starter.png"}}));
  create_directory_symlink(path() / "outside", path() / "game/maps/link");
  const std::string folder = GENERATE("../../outside/", "link/", "/");
  change(file, '"' + name,
         '"' + (folder == "/" ? (path() / "game/maps/").string() : folder) + name);
  const ProcessResult checked = check();
  CHECK(checked.status == 1);
  CHECK_THAT(checked.err,
             ContainsSubstring(file + ":3: ") && ContainsSubstring("its game reads only files in"));
  CHECK(pack().status == 1);
  CHECK(!exists(path() / "game.jar"));
}

TEST_CASE_METHOD(MapAuthor, "A pack keeps all that its maps need, unless it has no use for them",
                 "[pack]") {
  write("game/.candybarignore", "*.png");
  CHECK_THAT(pack().err, ContainsSubstring("the packed game could not load 1 map"));
  write("game/.candybarignore", "maps/");
  CHECK(pack().status == 0);

  write("game/.candybarignore", "");
  write("game/draft.tmx", "<map tilewidth=");
  CHECK(pack().status == 1);
  write("game/main.lua", "return require('midp').MIDlet:extend()");
  CHECK(pack().status == 0);
}

TEST_CASE_METHOD(MapAuthor, "A file property that names nothing in the suite gets a warning",
                 "[pack]") {
  change("game/maps/level.tmx", "<tileset", R"(<properties>
    <property name="here" type="file" value="starter.png"/><property name="folder" type="file" value="."/>
    <property name="next" type="file" value="../../outside/level.tmx"/></properties><tileset)");
  CHECK(check().err ==
        "game/maps/level.tmx: warning: the property \"next\" names \"../../outside/level.tmx\", "
        "which is not in the suite\n");
}

TEST_CASE_METHOD(MapAuthor, "map new writes no map that its game could not load", "[pack]") {
  const Words source =
      GENERATE(Words{"--tileset", "outside/starter.tsx"}, Words{"--like", "outside/level.tmx"});
  CHECK_THAT(run(Words{"map", "new", "game/two.tmx"} + source).err,
             ContainsSubstring("is outside the suite"));
  CHECK(!exists(path() / "game/two.tmx"));
  succeed(Words{"map", "new", "two.tmx"} + source);
}

TEST_CASE("In a Java project, a map sees src and res as one folder", "[pack]") {
  Author author;
  author.write("game/nbproject/project.properties", "");
  author.succeed({"map", "new", "game/src/level.tmx"});
  create_directory(author.path() / "game/res");
  std::filesystem::rename(author.path() / "game/src/starter.png",
                          author.path() / "game/res/starter.png");
  author.succeed({"map", "check", "game/src/level.tmx"});
  CHECK(author
            .run({"map", "new", "game/src/two.tmx", "--tileset", "game/res/starter.png",
                  "--tile-size", "16"})
            .status == 1);
}

}  // namespace
}  // namespace candybar
