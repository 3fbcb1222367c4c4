// Areas, polygons, several objects at once, and tilesets.
#include "editor_fixture.h"

namespace candybar {

TEST_CASE_METHOD(EditorFixture, "An area is moved, flipped, and pasted into another map",
                 "[editor]") {
  writeFile(path, smallMap("2,1,1,1,1,1,1,1,1"));
  const auto other = folder.write("other.tmx", original);
  start();
  press("m");
  drag({cell(0, 0), cell(1, 0)});
  drag({cell(0, 0), cell(1, 2)});
  expectSaved(smallMap("0,0,1,1,1,1,1,2,1"));
  press("x");
  expectSaved(smallMap("0,0,1,1,1,1,1,2147483649,2147483650"));
  press("ctrl+z ctrl+x");
  expectSaved(smallMap("0,0,1,1,1,1,1,0,0"));

  chooseFile("ctrl+o", "other.tmx");
  REQUIRE(awaitTitle("other.tmx"));
  path = other;
  actAndAwait([&] { xdotool(moveTo(cell(0, 1)) + " key ctrl+v"); }, cell(0, 1));
  click(cell(0, 1));
  expectSaved(smallMap("1,1,1,2,1,1,1,1,1"));
}

TEST_CASE_METHOD(EditorFixture, "A copy outlives the editor that made it", "[editor]") {
  writeFile(path, smallMap("2,1,1,1,1,1,1,1,1"));
  start();
  press("m");
  drag({cell(0, 0), cell(1, 0)});
  press("ctrl+c ctrl+q");
  program().wait();

  start();
  actAndAwait([&] { xdotool(moveTo(cell(0, 2)) + " key ctrl+v"); }, cell(0, 2));
  click(cell(0, 2));
  expectSaved(smallMap("2,1,1,1,1,1,2,1,1"));
}

TEST_CASE_METHOD(EditorFixture, "The mouse draws a polygon, and moves, adds and removes its points",
                 "[editor]") {
  const auto expectPoints = [&](std::string_view points) {
    expectSaved(smallMap("1,1,1,1,1,1,1,1,1", fmt::format(R"(
  <object id="1" x="16" y="16">
   <polygon points="{}"/>
  </object>)",
                                                          points)));
  };
  start();
  press("l");
  for (const Point point : {cell(0, 0), cell(2, 0), cell(2, 2), cell(0, 0)}) click(point);
  expectPoints("0,0 64,0 64,64");
  drag({cell(1, 1), cell(0, 2)});
  expectPoints("0,0 64,0 64,64 0,64");
  drag({cell(2, 2), cell(1, 1)});
  click(cell(2, 0), 3);
  expectPoints("0,0 32,32 0,64");
}

TEST_CASE_METHOD(EditorFixture, "Selected objects are edited and aligned together", "[editor]") {
  const auto withObjects = [](std::string_view first, std::string_view second,
                              std::string_view name) {
    return smallMap("1,1,1,1,1,1,1,1,1",
                    fmt::format(R"(<object {0}{2}/><object {1}{2}/>)", first, second, name));
  };
  writeFile(path, withObjects(R"(x="3" y="30")", R"(x="70" y="60")", ""));
  start();
  press("s ctrl+a shift+n");
  expectSaved(withObjects(R"(x="0" y="32")", R"(x="64" y="64")", ""));
  press("F2");
  type("gate");
  expectSaved(withObjects(R"(x="0" y="32")", R"(x="64" y="64")", R"( name="gate")"));
}

TEST_CASE_METHOD(EditorFixture, "A picture becomes a tileset, whose tiles are marked", "[editor]") {
  start();
  clickAndAwait({245, 12}, {345, 45});
  actAndAwait([&] { click({250, 42}); }, {600, 70});
  type("tiles.png");
  press("Return");
  press("Return");
  REQUIRE(awaitTitle("*level.tmx"));
  actAndAwait([&] { press("ctrl+t"); }, {507, 414});

  clickAndAwait({720, 263}, {720, 400});  // Add a property,
  clickAndAwait({760, 279}, {720, 400});  // solid.
  clickAndAwait({835, 128}, {800, 157});  // Terrains.
  clickAndAwait({885, 157}, {900, 215});  // New set.
  clickAndAwait({90, 125}, {90, 125});    // The top left corner of the second tile.
  press("ctrl+s");
  const auto tileset = folder.path() / "tiles.tsx";
  eventually([&] { return readFile(tileset).find("wangtile") != std::string::npos; });
  CHECK_THAT(readFile(tileset),
             ContainsSubstring(R"(<property name="solid" type="bool" value="true"/>)"));
  CHECK_THAT(readFile(tileset),
             ContainsSubstring(R"(<wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>)"));
  CHECK(eventually([&] {
    return readFile(path).find(R"(<tileset firstgid="3" source="tiles.tsx"/>)") !=
           std::string::npos;
  }));
}

TEST_CASE_METHOD(EditorFixture, "Tiles animate on the canvas", "[editor]") {
  original.insert(original.find("</tileset>"), R"(<tile id="0"><animation>
    <frame tileid="0" duration="300"/><frame tileid="1" duration="300"/></animation></tile>)");
  writeFile(path, original);
  start();
  CHECK(awaitPixel(cell(1, 1), secondColour));
  CHECK(awaitPixel(cell(1, 1), firstColour));
}

TEST_CASE_METHOD(EditorFixture, "Arrows take an area over the map and off it without loss",
                 "[editor]") {
  writeFile(path, painted);
  start();
  press("m");
  drag({cell(0, 0), cell(1, 0)});
  press("Down Down Down Down Up Up");
  expectSaved(smallMap("0,0,1,1,1,1,2,1,1"));
  press("Right Right Up Left");
  expectSaved(smallMap("0,0,1,1,2,1,1,1,1"));
  press("ctrl+z");
  expectSaved(painted);
}

TEST_CASE_METHOD(EditorFixture, "A copy goes onto its own layer until the user chooses another",
                 "[editor]") {
  const auto twoLayers = [](std::string_view back, std::string_view front) {
    std::string text = smallMap(back);
    return text.insert(
        text.find("<objectgroup"),
        fmt::format(R"(<layer name="top"><data encoding="csv">{}</data></layer>)", front));
  };
  writeFile(path, painted.substr(0, painted.find("<objectgroup")) + "</map>");
  const auto other = folder.write("other.tmx", twoLayers("1,1,1,1,1,1,1,1,1", "0,0,0,0,0,0,0,0,0"));
  start();
  press("m");
  drag({cell(0, 0), cell(1, 0)});
  press("ctrl+c");
  chooseFile("ctrl+o", "other.tmx");
  REQUIRE(awaitTitle("other.tmx"));
  path = other;
  actAndAwait([&] { xdotool(moveTo(cell(0, 1)) + " key ctrl+v"); }, cell(0, 1));
  click(cell(0, 1));
  expectSaved(twoLayers("1,1,1,2,1,1,1,1,1", "0,0,0,0,0,0,0,0,0"));

  actAndAwait([&] { xdotool(moveTo(cell(0, 2)) + " key ctrl+v"); }, cell(0, 2));
  clickControl({850, 153});  // The layer "top".
  click(cell(0, 2));
  expectSaved(twoLayers("1,1,1,2,1,1,1,1,1", "0,0,0,0,0,0,2,1,0"));
}

}  // namespace candybar
