#include "java_tools/author.h"
#include "suite/archive_resources.h"
#include "suite/ignore_file.h"

namespace candybar {
namespace {

std::string luaGameThatNames(const std::string& names) {
  return "local names = {" + names +
         "} local App = require('midp').MIDlet:extend() function App:startApp() end return App";
}

Words filesInPackOf(const Author& author, const std::string& suite) {
  author.succeed({"pack", suite, "-o", "game.jar"});
  Words files = ArchiveResources(author.path() / "game.jar").list();
  std::erase(files, manifestPath);
  return files;
}

TEST_CASE("An ignore file is read as Git reads its own", "[pack]") {
  const IgnoreFile file(
      "\xEF\xBB\xBF*.txt \r\n\r\n# a\r\n!keep.txt\r\n/top\r\nart/raw\r\ndrafts/\r\n\\#x\r\n!\r\n");
  for (const char* path :
       {"/a.txt", "/b/a.txt", "/top", "/top/a", "/art/raw/a", "/b/drafts/a", "/#x"}) {
    CAPTURE(path);
    CHECK(file.ignores(path) == true);
  }
  CHECK(file.ignores("/b/keep.txt") == false);
  for (const char* path : {"/# a", "/b/top", "/b/art/raw", "/drafts", "/a.txt2"}) {
    CAPTURE(path);
    CHECK(!file.ignores(path).has_value());
  }
}

TEST_CASE("An ignore file may be typed as on Windows", "[pack]") {
  const IgnoreFile file("art\\*.png\nDocs\\\nnotes # mine\ntrack #1.mid\n");
  for (const char* path : {"/art/a.PNG", "/docs/a", "/Notes/a", "/track #1.mid"}) {
    CAPTURE(path);
    CHECK(file.ignores(path) == true);
  }
  CHECK(!file.ignores("/track").has_value());

  Author author;
  author.write("game/main.lua", luaGameThatNames(""));
  author.write("game/.candybarignore.txt", "notes/");
  CHECK(author.run({"pack", "game", "-o", "game.jar"}).err ==
        "game/.candybarignore.txt: it is not read: rename it to .candybarignore\n");
}

TEST_CASE("A pack lists its files, and what it leaves out", "[pack]") {
  Author author;
  const std::string script = luaGameThatNames("'/read.ase'");
  author.write("game/main.lua", script);
  author.write("game/.candybarignore", "notes/\n!wanted.psd\n");
  for (const char* file : {"a.aseprite", "art/b.XCF", "c.psd", "wanted.psd", "read.ase", "notes/d",
                           "e_test.lua", ".git/f"}) {
    author.write(std::string("game/") + file, "abc");
  }
  const std::string printed = author.succeed({"pack", "game", "-o", "game.jar"});
  CHECK(printed == "      " + std::to_string(script.size()) +
                       "  main.lua\n"
                       "        3  read.ase\n"
                       "        3  wanted.psd\n"
                       "Left out as editors' sources: a.aseprite, art/b.XCF, c.psd\n"
                       "Left out as tests, JARs or leftovers: e_test.lua\n"
                       "Left out by .candybarignore: notes/d\n"
                       "Wrote game.jar (" +
                       std::to_string(author.read("game.jar").size()) +
                       " bytes)\nIt runs only on Candybar, because it is in Lua.\n");
  CHECK(filesInPackOf(author, "game") == Words{"/main.lua", "/read.ase", "/wanted.psd"});

  author.write("game/.candybarignore", "read.*");
  CHECK(author.run({"pack", "game", "-o", "game.jar"}).err ==
        "game/read.ase: warning: it is ignored, but main.lua names it\n");
  author.write("game/.candybarignore", "*.lua");
  CHECK(author.run({"pack", "game", "-o", "game.jar"}).err ==
        "game/.candybarignore: it leaves out the MIDlet's own code\n");
}

TEST_CASE("A pack leaves out Candybar's outputs, unless the game may use them", "[pack]") {
  Author author;
  author.write("game/main.lua", luaGameThatNames(""));
  author.write("game/a_test.lua", "it('runs', function() launch() end)");
  author.write("game/level.json", R"({"frames": 3})");
  author.succeed({"run", "game", "--headless", "--duration", "9", "--screenshot", "game/shot.png",
                  "--stats", "game/figures", "--record", "game/demo1.txt", "--profile",
                  "game/stacks"});
  author.succeed({"test", "game", "--junit", "game/report.xml"});
  author.succeed({"map", "new", "maps/a.tmx", "--size", "2x200"});
  author.succeed({"map", "render", "maps/a.tmx", "-o", "game/map.png"});
  CHECK(filesInPackOf(author, "game") == Words{"/level.json", "/main.lua"});

  author.write("game/main.lua", luaGameThatNames("'/map.png', '/demo' .. 1 .. '.txt'"));
  CHECK(filesInPackOf(author, "game") ==
        Words{"/demo1.txt", "/level.json", "/main.lua", "/map.png"});
}

TEST_CASE("A project's ignore file takes paths in the folder or in the JAR", "[pack]") {
  Author author;
  author.write("game/src/Main.java", midletThatDoes("Main", ""));
  for (const char* file : {"a", "b", "c"}) author.write(std::string("game/res/") + file, "");
  author.write("game/.candybarignore", "res/a\n/b\n*.class");
  CHECK(filesInPackOf(author, "game") == Words{"/Main.class", "/c"});
}

}  // namespace
}  // namespace candybar
