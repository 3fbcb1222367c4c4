#include "base/exceptions.h"
#include "game/sprite.h"
#include "map_fixture.h"

namespace candybar {
namespace {

const std::string animatedTile =
    "<tile id='1' type='water'><animation>"
    "<frame tileid='4' duration='100'/><frame tileid='1' duration='50'/></animation></tile>";

const std::string secondTileset =
    "<tileset firstgid='20' name='more' tilewidth='4' tileheight='4'>"
    "<image source='tiles.png'/></tileset>\n";

}  // namespace

TEST_CASE_METHOD(MapFixture, "A layer numbers its one tileset from 1, whatever its gids", "[map]") {
  const auto map = load(tmx({3, 1}, tilesetWith() + secondTileset + csvLayer("a", "20,0,22")));
  const auto layer = map->getLayer("a");
  CHECK(cellsOf(*layer) == Cells{1, 0, 3});
  CHECK(map->getTileNumber(*layer, 5, {}) == 6);
  CHECK_THROWS_AS(map->getTileNumber(*layer, 6, {}), IndexOutOfBoundsException);
  CHECK_THROWS_AS(map->getTileNumber(*layer, 0, "tiles"), IllegalArgumentException);
  CHECK(map->getLayer("a") == layer);
  CHECK(map->getWidth() == 12);
  CHECK(map->getHeight() == 4);
}

TEST_CASE_METHOD(MapFixture, "A layer of several tilesets tells each tile's number", "[map]") {
  const auto map = load(tmx({2, 1}, tilesetWith() + secondTileset + csvLayer("a", "2,21")));
  const auto layer = map->getLayer("a");
  CHECK(layer->getCell({0, 0}) == map->getTileNumber(*layer, 1, "tiles"));
  CHECK(layer->getCell({1, 0}) == map->getTileNumber(*layer, 1, "more"));

  layer->setCell({0, 0}, map->getTileNumber(*layer, 5, "more"));
  CHECK(map->getTile(*layer, {0, 0})->tileset->name == "more");
  CHECK(map->getTile(*layer, {0, 0})->id == 5);
  CHECK_THROWS_WITH(map->getTileNumber(*layer, 1, {}), ContainsSubstring(R"("tiles", "more")"));
}

TEST_CASE_METHOD(MapFixture, "A flipped cell is numbered last and keeps its properties", "[map]") {
  const auto solid = tilesetWith(
      "<tile id='2'><properties><property name='solid' type='bool' "
      "value='true'/></properties></tile>");
  const auto map = load(tmx({3, 1}, solid + csvLayer("a", "2147483651,3,0")));
  const auto layer = map->getLayer({});
  CHECK(cellsOf(*layer) == Cells{7, 3, 0});
  CHECK(map->getTile(*layer, {0, 0})->flips == maps::flippedLeftRight);
  CHECK(valueOf<bool>(map->getTile(*layer, {0, 0})->details().properties, "solid"));

  CHECK(!map->getTile(*layer, {2, 0}));
  layer->setCell({2, 0}, 3);
  CHECK(valueOf<bool>(map->getTile(*layer, {2, 0})->details().properties, "solid"));
  layer->setCell({2, 0}, layer->createAnimatedTile(4));
  CHECK(map->getTile(*layer, {2, 0})->id == 3);
}

TEST_CASE_METHOD(MapFixture, "An animated cell holds minus its number and follows the clock",
                 "[map]") {
  now = 1000;
  const auto map = load(tmx({1, 1}, tilesetWith(animatedTile) + csvLayer("a", "2")));
  const auto layer = map->getLayer("a");
  REQUIRE(layer->getCell({0, 0}) == -2);
  CHECK(map->getTileNumber(*layer, 1, {}) == -2);
  for (const auto& [time, shown] : {std::pair{0, 5}, {99, 5}, {100, 2}, {150, 5}, {150'120, 2}}) {
    now = 1000 + time;
    CHECK(layer->getAnimatedTile(-2) == shown);
    CHECK(map->getTile(*layer, {0, 0})->details().type == "water");
  }
}

TEST_CASE_METHOD(MapFixture, "An animation stays at a frame that has no duration", "[map]") {
  const auto once = tilesetWith(
      "<tile id='0'><animation><frame tileid='1' duration='10'/><frame tileid='2' duration='0'/>"
      "<frame tileid='3' duration='10'/></animation></tile>");
  const auto layer = load(tmx({1, 1}, once + csvLayer("a", "1")))->getLayer("a");
  CHECK(layer->getAnimatedTile(-1) == 2);
  now = GENERATE(10, 25, 1'000'000);
  CHECK(layer->getAnimatedTile(-1) == 3);
}

TEST_CASE_METHOD(MapFixture, "A tall tile fills the cell above, which counts as that tile",
                 "[map]") {
  const std::string tall =
      "<tileset firstgid='1' tilewidth='4' tileheight='8'><image source='tiles.png'/></tileset>";
  const auto map = load(tmx({1, 3}, tall + csvLayer("a", "0,0,2")));
  const auto layer = map->getLayer("a");
  CHECK(cellsOf(*layer) == Cells{0, 4, 2});
  CHECK(map->getTile(*layer, {0, 1})->id == 1);
}

TEST_CASE_METHOD(MapFixture, "Visible layers are appended front first", "[map]") {
  const auto map =
      load(tmx({1, 1}, tilesetWith() + csvLayer("back", "1") +
                           "<imagelayer name='sky'><image source='tiles.png'/></imagelayer>"
                           "<objectgroup name='things'/><group visible='0'>" +
                           csvLayer("hidden", "1") + "</group>" + csvLayer("front", "1")));
  const auto manager = LayerManager::create(heap);
  map->appendTo(*manager);
  REQUIRE(manager->getSize() == 3);
  CHECK(manager->getLayerAt(0) == map->getLayer("front"));
  CHECK(manager->getLayerAt(1) == map->getLayer("sky"));
  CHECK(manager->getLayerAt(2) == map->getLayer("back"));
}

TEST_CASE_METHOD(MapFixture, "A layer that is hidden in Tiled still collides", "[map]") {
  const auto map = load(tmx({1, 1}, tilesetWith() + csvLayer("walls", "1", "visible='0'")));
  const auto sprite = Sprite::create(map->getTileImage(0, {}));
  CHECK(sprite->collidesWithTiledLayer(*map->getLayer("walls"), true));
}

TEST_CASE_METHOD(MapFixture, "A group's name tells layers of one name apart", "[map]") {
  const auto map = load(tmx({1, 1}, tilesetWith() + "<objectgroup name='a'/>" + csvLayer("a", "1") +
                                        "<group name='cave'>" + csvLayer("a", "2") + "</group>"));
  CHECK(cellsOf(*map->getLayer("a")) == Cells{1});
  CHECK(cellsOf(*map->getLayer("cave/a")) == Cells{2});
  CHECK(map->hasLayer("cave"));
  CHECK(!map->hasLayer("ave/a"));
  CHECK_THROWS_WITH(map->getLayer("b"), ContainsSubstring(R"(layer "b"; it has "a", "a")"));
}

TEST_CASE_METHOD(MapFixture, "An infinite map keeps Tiled's coordinates", "[map]") {
  const auto map = load(
      tmx({1, 1},
          tilesetWith() + csvLayer("a", "<chunk x='-1' y='17' width='2' height='1'>3,0</chunk>"),
          "infinite='1'"));
  const auto layer = map->getLayer("a");
  CHECK(layer->bounds() == Rect{-64, 64, 64, 64});
  CHECK(layer->getCell({15, 1}) == 3);
  CHECK(Point{map->getX(), map->getY()} == layer->position());
}

TEST_CASE_METHOD(MapFixture, "Maps that are alive together share their images", "[map]") {
  const std::string text = tmx({1, 1}, tilesetWith() + csvLayer("a", "1"));
  Ref<Map> first = load(text);
  Ref<Map> second = load(text);
  CHECK(heap.tally(Image::info).created == 1);
  CHECK(heap.roots().size() == 2);

  first = second = nullptr;
  CHECK(heap.objects().empty());
  CHECK(heap.used() == 0);
}

}  // namespace candybar
