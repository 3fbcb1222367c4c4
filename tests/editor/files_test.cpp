// Going from one map to another, about a large one, and into its game.
#include "editor_fixture.h"

namespace candybar {
namespace {

// 100 rows, of which the first 20 have the second tile. The editor opens at the last.
std::string tallMap() {
  std::string cells = "2";
  for (int i = 1; i < 300; ++i) cells += i < 60 ? ",2" : ",1";
  std::string text = smallMap(cells);
  return text.replace(text.find(R"(height="3")"), 10, R"(height="100")");
}

}  // namespace

TEST_CASE_METHOD(EditorFixture, "Save as goes on with the new file, and New starts another",
                 "[editor]") {
  start();
  chooseSecondTile();
  click(cell(0, 0));
  chooseFile("ctrl+shift+s", "sub/copy");
  REQUIRE(awaitTitle("copy.tmx"));
  CHECK(readFile(folder.path() / "sub/copy.tmx") ==
        painted.insert(painted.find("tiles.png"), "../"));
  CHECK(readFile(path) == original);
  CHECK(recoveryFiles() == 0);

  chooseFile("ctrl+n", "fresh.tmx");
  REQUIRE(awaitTitle("fresh.tmx"));
  CHECK(runCandybar({"map", "check", "sub/fresh.tmx"}, folder.path()).status == 0);

  clickAndAwait({22, 12}, {20, 60});
  clickAndAwait({60, 79}, {362, 72});  // Open recent.
  click({280, 100});
  CHECK(awaitTitle("level.tmx"));
}

TEST_CASE_METHOD(EditorFixture, "A map reopens where the scrollbar or the minimap left it",
                 "[editor]") {
  writeFile(path, tallMap());
  const Point probe{480, 420};
  open({"map", "edit", "level.tmx"});
  REQUIRE(awaitPixel(probe, firstColour));
  if (GENERATE(true, false)) {
    drag({{700, 660}, {700, 160}});
  } else {
    click({683, 465});
  }
  REQUIRE(awaitPixel(probe, secondColour));
  press("ctrl+q");
  program().wait();
  open({"map", "edit", "level.tmx"});
  CHECK(awaitPixel(probe, secondColour));
}

TEST_CASE_METHOD(EditorFixture, "F6 tells the game which place is in view", "[editor]") {
  folder.write("main.lua", R"lua(
    local App = require("midp").MIDlet:extend()
    function App:startApp()
      print(self:getAppProperty("Candybar-Start-X"), self:getAppProperty("Candybar-Start-Y") // 640)
      self:notifyDestroyed()
    end
    return App)lua");
  writeFile(path, tallMap());
  open({"map", "edit", "level.tmx"});
  REQUIRE(awaitPixel({480, 420}, firstColour));
  click({683, 465});
  press("F6");
  CHECK(program().awaitOutput("95\t0\n"));
}

}  // namespace candybar
