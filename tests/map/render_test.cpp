#include <random>

#include "map/new_map.h"
#include "map_fixture.h"

namespace candybar {
namespace {

// Draws one tile of a sheet from placesPng straight onto a picture, as Tiled's manual describes.
void stampTile(Bitmap& picture, maps::Gid gid, Size tile, Point bottomLeft) {
  const bool isTurned = (gid & maps::flippedDiagonally) != 0;
  const int sheetX = static_cast<int>((gid & maps::numberBits) - 1) * tile.width;
  const Size drawn = isTurned ? Size{tile.height, tile.width} : tile;
  for (int y = 0; y < drawn.height; ++y) {
    for (int x = 0; x < drawn.width; ++x) {
      Point from{(gid & maps::flippedLeftRight) != 0 ? drawn.width - 1 - x : x,
                 (gid & maps::flippedTopBottom) != 0 ? drawn.height - 1 - y : y};
      if (isTurned) std::swap(from.x, from.y);
      const Point to = bottomLeft + Point{x, y - drawn.height};
      if (!Rect::of(picture.size).contains(to)) continue;
      picture.pixels[to.y * picture.size.width + to.x] = pixelAt(sheetX + from.x, from.y);
    }
  }
}

}  // namespace

TEST_CASE_METHOD(MapFixture, "Sliced tiles look as if each were drawn whole", "[map]") {
  std::mt19937 random(GENERATE(range(0, 40)));
  const auto between = [&](int low, int high) {
    return low + static_cast<int>(random() % (high - low + 1));
  };
  const Size grid{between(1, 5), between(1, 5)};
  const Size tile{between(1, 11), between(1, 11)};
  const Point tileOffset{between(-6, 6), between(-6, 6)};
  const Point offset{between(-9, 9), between(-9, 9)};
  folder.write("tiles.png", placesPng({3 * tile.width, tile.height}));

  Bitmap expected{{grid.width * 4 + std::abs(offset.x), grid.height * 4 + std::abs(offset.y)}};
  expected.pixels.resize(expected.size.area());
  const Point origin = Point{std::max(offset.x, 0), std::max(offset.y, 0)} + tileOffset;
  std::string gids;
  for (int i = 0; i < grid.area(); ++i) {
    const maps::Gid gid = between(0, 1) == 0 ? 0 : between(1, 3) | (random() & maps::flipBits);
    gids += std::to_string(gid) + ",";
    if (gid != 0) {
      stampTile(expected, gid, tile, origin + Point{i % grid.width * 4, i / grid.width * 4 + 4});
    }
  }

  const Bitmap actual = render(tmx(
      grid,
      fmt::format("<tileset firstgid='1' tilewidth='{}' tileheight='{}'><tileoffset x='{}' y='{}'/>"
                  "<image source='tiles.png'/></tileset>",
                  tile.width, tile.height, tileOffset.x, tileOffset.y) +
          csvLayer("a", gids, fmt::format("offsetx='{}' offsety='{}'", offset.x, offset.y))));
  REQUIRE(actual.size == expected.size);
  CHECK(actual.pixels == expected.pixels);
}

TEST_CASE_METHOD(MapFixture, "A picture of several bands has no seams", "[map]") {
  const Bitmap picture = render(tmx(
      {250, 150}, "<imagelayer repeatx='1' repeaty='1'><image source='tiles.png'/></imagelayer>"));
  REQUIRE(picture.size == Size{1000, 600});
  int wrong = 0;
  for (int i = 0; i < picture.size.area(); ++i) {
    wrong += picture.pixels[i] != pixelAt(i % 1000 % 12, i / 1000 % 8) ? 1 : 0;
  }
  CHECK(wrong == 0);
}

TEST_CASE_METHOD(MapFixture, "A tile can be part of an image, and be scaled to the grid", "[map]") {
  const auto part = [&](std::string_view attributes) {
    return render(tmx({1, 1},
                      fmt::format(
                          "<tileset firstgid='1' {}><tile id='0' x='6' y='2' width='2' height='1'>"
                          "<image source='tiles.png'/></tile></tileset>",
                          attributes) +
                          csvLayer("a", "1")))
        .pixels;
  };
  const Argb a = pixelAt(6, 2);
  const Argb b = pixelAt(7, 2);
  using Pixels = std::vector<Argb>;
  CHECK(part("") == Pixels{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, a, b, 0, 0});
  CHECK(part("tilerendersize='grid'") == Pixels{a, a, b, b, a, a, b, b, a, a, b, b, a, a, b, b});
  CHECK(part("tilerendersize='grid' fillmode='preserve-aspect-fit'") ==
        Pixels{0, 0, 0, 0, a, a, b, b, a, a, b, b, 0, 0, 0, 0});
}

TEST_CASE_METHOD(MapFixture, "A new map has no problems, and is the same in both formats",
                 "[map]") {
  for (const auto& [name, content] : maps::starterFiles()) folder.write(name, content);
  const Size grid = GENERATE(Size{1, 1}, Size{15, 20}, Size{40, 3});
  const std::string xml = maps::newMap(maps::Format::tmx, grid, {});
  const std::string json = maps::newMap(maps::Format::json, grid, {});
  CHECK(problemsOf(xml).empty());
  CHECK(problemsOf(json).empty());
  CHECK((render(xml).pixels == render(json).pixels));
  CHECK(load(json)->getObjects({}).at(0).object->name == "start");
}

TEST_CASE_METHOD(MapFixture, "A new map keeps any name of the author's image", "[map]") {
  const std::string name = "<\"地図\" & {0}>.png";
  folder.write(name, placesPng({12, 8}));
  const auto format = GENERATE(maps::Format::tmx, maps::Format::json);
  CHECK(
      load(maps::newMap(format, {2, 1}, maps::OwnTileset{name, Size{12, 8}, {6, 2}}))->getWidth() ==
      12);
}

}  // namespace candybar
