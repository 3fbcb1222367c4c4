// Files as editors and spreadsheets save them, and as earlier releases wrote them.

#include <functional>

#include "base/files.h"
#include "support/catch.h"
#include "support/process.h"

namespace candybar {
namespace {

using Saver = std::function<std::string(const std::string&)>;

std::string withLineEnds(const std::string& text, std::string_view end) {
  std::string saved;
  for (const char c : text) c == '\n' ? saved += end : saved += c;
  return saved;
}

std::string asUtf16(const std::string& ascii) {
  std::string saved = "\xFF\xFE";
  for (const char c : ascii) saved += {c, '\0'};
  return saved;
}

// A suite that prints a cell of a grid and of a map for each key of its input script.
struct SavedSuite : ScratchFolder {
  ProcessResult runWith(const std::string& savedFile, const Saver& save) {
    std::filesystem::copy(sourceFolder() / "tests/limits/stored-maps", path());
    write("grid.csv", "1,2\n3,4\n");
    write("game.jad", "MIDlet-Name: Saved\nMIDlet-1: Saved, , main\n");
    write("input.txt", "# Keys\n100 tap FIRE\n");
    write("main.lua", R"(
      local midp, Map = require "midp", require("candybar").Map
      local App, Screen = midp.MIDlet:extend(), midp.Canvas:extend()
      function Screen:paint() end
      function Screen:keyPressed(key)
        local grid = Map.loadGrid("/grid.csv", {tileset = "starter.png", tileWidth = 16, firstTile = 1})
        print(key, grid:getLayer():getCell(1, 1), Map.load("/new.tmx"):getRows(), Map.load("/new.tmj"):getRows())
      end
      function App:startApp() midp.Display.getDisplay(self):setCurrent(Screen.new()) end
      return App
    )");
    write(savedFile, save(readFile(path() / savedFile)));
    return runCandybar({"run", ".", "--headless", "--input", "input.txt"}, path());
  }
};

TEST_CASE("Text as Windows saves it gives the clean file's result, or advice on its encoding") {
  const std::string file =
      GENERATE("main.lua", "game.jad", "input.txt", "grid.csv", "new.tmx", "new.tmj");
  CAPTURE(file);
  const Saver untidily = [](const std::string& text) {
    return "\xEF\xBB\xBF" + withLineEnds(text + "\n\n", " \r\n");
  };
  CHECK(SavedSuite().runWith(file, untidily).out == "-5\t4\t3\t3\n");
  CHECK_THAT(SavedSuite().runWith(file, asUtf16).err,
             ContainsSubstring(file + ":1: it is saved as UTF-16"));
}

TEST_CASE("Maps that `map new` and the editor have stored still open whole") {
  ScratchFolder folder;
  std::filesystem::copy(sourceFolder() / "tests/limits/stored-maps", folder.path());
  folder.write("main.lua", R"(
    local App = require("midp").MIDlet:extend()
    function App:startApp()
      local map = require("candybar").Map.load(self:getAppProperty("map"))
      local words = {map:getColumns(), map:getRows(), map:getProperties().title}
      for _, layer in ipairs(map:getLayers()) do
        local tile = layer.layer and map:getTile(layer.layer, 0, 1)
        words[#words + 1] = layer.name .. (tile and ":" .. tile.id .. (tile.flipX and "x" or "") or "")
      end
      for _, object in ipairs(map:getObjects()) do
        words[#words + 1] = ("%s@%s,%s"):format(object.name, object.x, object.y)
      end
      print(table.concat(words, " "))
    end
    return App)");
  const auto describe = [&](const std::string& map) {
    const ProcessResult result =
        runCandybar({"run", ".", "--headless", "--property", "map=/" + map}, folder.path());
    return result.out + result.err;
  };
  const std::string format = GENERATE(".tmx", ".tmj");
  CHECK(describe("new" + format) == "4 3 ground:0 walls:6 objects start@48,16\n");
  CHECK(describe("edited" + format) ==
        "5 3 <Höhle & \"co\"> ground:0 walls:6 objects roof:2x start@48,16 exit@1.5,20\n");
}

}  // namespace
}  // namespace candybar
