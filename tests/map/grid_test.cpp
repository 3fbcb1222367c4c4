#include "base/exceptions.h"
#include "map_fixture.h"

namespace candybar {
namespace {

struct GridFixture : MapFixture {
  static maps::GridOptions options(std::optional<int> firstTile, std::optional<int> columns = {}) {
    return {"tiles.png", {4, 4}, firstTile, columns};
  }

  Ref<TiledLayer> parse(std::string_view text, std::optional<int> firstTile,
                        std::optional<int> columns = {}) {
    return Map::parseGrid(heap, resources, text, options(firstTile, columns))->getLayer("grid");
  }
};

}  // namespace

TEST_CASE_METHOD(GridFixture, "A grid reads the same however it is written", "[map]") {
  const std::string text = GENERATE(
      "1,0,3\n4,5,0\n", "1;0;3\r\n4;5;0", "1\t0\t3\n4\t5\t0", "  1  0  3\n\n  4  5  0\n\n",
      "\t1 0 3\n\t4 5 0", "\xEF\xBB\xBF\"1\",\"0\",\"3\"\r\"4\",\"5\",\"0\"", "1,0,3,\n4,5,0",
      "1,,3\n4,5,", "1,0,3,,\n,,,,\n4,5,0,,\n,,,,", "Level 1,,\n,,\n1,0,3\n4,5,0",
      "# the cave\n1.0,0.0,3e0 // top\n4,5,0", "[[1, 0, 3], [4, 5, 0]]", "Cave [2]\n1 0 3\n4 5 0",
      "{1, 0, 3},\n{4, 5, 0},",
      "class A { static final byte[][] MAP = new byte[][] {\n{1, 0,\n 3}, /* {9} */ {0x04, 5, 0} "
      "}; }",
      "int map[6] = {\n\t1, 0, 3,\n\t4, 5, 0\n};");
  INFO(text);
  const auto layer = parse(text, 1);
  CHECK(layer->getColumns() == 3);
  CHECK(cellsOf(*layer) == Cells{1, 0, 3, 4, 5, 0});
}

TEST_CASE_METHOD(GridFixture, "A grid's numbering is worked out only where it is certain",
                 "[map]") {
  CHECK(cellsOf(*parse("0,-1,5", {})) == Cells{1, 0, 6});
  CHECK(cellsOf(*parse("0,1,6", {})) == Cells{0, 1, 6});
  CHECK(cellsOf(*parse("{0,1,2}", {})) == Cells{0, 1, 2});

  const std::string doubtful = GENERATE("0,1,2", "1,2,3", "-1,6", "{-1,0,2}");
  CHECK_THROWS_WITH(parse(doubtful, {}),
                    ContainsSubstring("count from 1 or from 0? Give firstTile"));
}

TEST_CASE_METHOD(GridFixture, "Tiled's CSV export keeps its flips", "[map]") {
  const auto map = Map::parseGrid(heap, resources, "-2147483646,1073741825", options(0));
  const auto layer = map->getLayer({});
  CHECK(map->getTile(*layer, {0, 0})->id == 2);
  CHECK(map->getTile(*layer, {0, 0})->flips == maps::flippedLeftRight);
  CHECK(map->getTile(*layer, {1, 0})->flips == maps::flippedTopBottom);
}

TEST_CASE_METHOD(GridFixture, "A MIDP grid's negative numbers are animated tiles", "[map]") {
  const auto layer = parse("{1, -2}", 1);
  CHECK(cellsOf(*layer) == Cells{1, -2});
  layer->setAnimatedTile(-2, 4);
  CHECK(layer->getAnimatedTile(-2) == 4);
}

TEST_CASE_METHOD(GridFixture, "A flat array is cut into rows of the length given", "[map]") {
  CHECK(parse("{1, 2, 3, 4,\n5, 6}", 1, 2)->getRows() == 3);
  CHECK_THROWS_WITH(parse("1 2 3", 1, 2), ContainsSubstring("3 numbers do not fill rows of 2"));
}

TEST_CASE_METHOD(GridFixture, "A spreadsheet's blank rows are kept where it leaves cells blank",
                 "[map]") {
  CHECK(cellsOf(*parse(",\n,2\n1,1", 1)) == Cells{0, 0, 0, 2, 1, 1});
}

TEST_CASE_METHOD(GridFixture, "A grid's faults are given with their lines", "[map]") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"1,2\n1,2,3\n1,2,3\n\n1",
       "map:1: ragged row: it has 2 cells instead of 3\nmap:5: ragged row"},
      {"1,2,3,\n1,2,\n1,2,3", "map:2: ragged row"},
      {"1,2,3\n1,2\n1,2,9", "instead of 3\nmap:3: column 2, row 2: tile 9 is out of range"},
      {"1,2,x\n1,2,3", "map:1: \"x\" is not a tile number"},
      {"1,2\n7,3", "map:2: column 0, row 1: tile 7 is out of range: the tileset has tiles 1 to 6"},
      {",\n1,2", "map:1: is this a row of empty cells?"},
      {"a = {1,2};\nb = {3,4};", "map:2: a second array"},
      {"#REF!,2,3\n1,2,3", "map:1: \"#REF!\" is not a tile number"},
      {"{1,2", "never closed"},
      {"", "there are no numbers"},
      {"<map/>", "this is a Tiled map"},
  }));
  CHECK_THAT(problemsOf(text, options(1)), ContainsSubstring(expected));
}

TEST_CASE_METHOD(GridFixture, "A grid's tileset is found from the grid's folder", "[map]") {
  folder.write("levels/one.csv", "1,2");
  CHECK(
      Map::loadGrid(heap, resources, "/levels/one.csv", {"../tiles.png", {4, 4}, 1})->getWidth() ==
      8);
  CHECK_THROWS_AS(Map::loadGrid(heap, resources, "/levels/one.csv", options(1)), IOException);
}

}  // namespace candybar
