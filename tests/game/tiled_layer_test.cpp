#include "game/tiled_layer.h"

#include "base/exceptions.h"
#include "game/sprite.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar {
namespace {

TEST_CASE_METHOD(Easel, "An animated tile bound to 0 paints nothing", "[tiles]") {
  const auto layer = TiledLayer::create({4, 1}, image({"rg"}), {1, 1});
  layer->setCells(std::array{1, 0, layer->createAnimatedTile(0), layer->createAnimatedTile(2)});
  const auto g = sheet({4, 1});
  layer->paint(*g);
  CHECK(pictureOf(g->target()) == Picture{"rwwg"});
}

TEST_CASE_METHOD(Easel, "A layer that refuses a tile keeps its cells", "[tiles]") {
  const auto layer = TiledLayer::create({2, 1}, image({"rg"}), {1, 1});
  layer->fillCells({0, 0, 2, 1}, 2);
  CHECK_THROWS_WITH(layer->setCell({}, 3), "static tile 3 is outside 0 (empty) to 2");
  CHECK_THROWS_AS(layer->setCell({}, intMin), IndexOutOfBoundsException);
  CHECK_THROWS_AS(layer->setCells(std::array{1, -1}), IndexOutOfBoundsException);
  CHECK_THROWS_AS(layer->setCells(std::array{1}), IllegalArgumentException);
  CHECK_THROWS_AS(layer->fillCells({1, 0, intMax, 1}, 1), IndexOutOfBoundsException);
  CHECK_THROWS_AS(layer->setStaticTileSet(image({"rgb"}), {2, 1}), IllegalArgumentException);
  CHECK((layer->getCell({0, 0}) == 2 && layer->getCell({1, 0}) == 2));
}

TEST_CASE_METHOD(Easel, "A layer too large for memory or for int is refused", "[tiles]") {
  CHECK_THROWS_AS(TiledLayer::create({intMax, intMax}, image({"r"}), {1, 1}), OutOfMemoryError);
  CHECK_THROWS_AS(TiledLayer::create({intMax, 1}, image({"rg"}), {2, 1}), IllegalArgumentException);
  CHECK(heap.used() == 0);
}

TEST_CASE_METHOD(Easel, "The far corner of a million cells paints and collides", "[tiles]") {
  const auto layer = TiledLayer::create({1000, 1000}, image({"rg", "bk"}), {2, 2});
  layer->setCell({999, 999}, 1);
  layer->setPosition({-1997, -1999});
  const auto g = sheet({4, 2});
  layer->paint(*g);
  CHECK(pictureOf(g->target()) == Picture{"wbkw", "wwww"});
  CHECK(Sprite::create(image({".r"}))->collidesWithTiledLayer(*layer, true));
}

class FollowingAnimator final : public TileAnimator {
public:
  FollowingAnimator(Heap& heap, const int& tile) : TileAnimator(heap, info), tile_(tile) {}
  void update(TiledLayer& layer, std::int64_t& /*nextChange*/) override {
    layer.setAnimatedTile(-1, tile_);
  }

private:
  const int& tile_;
};

TEST_CASE_METHOD(Easel, "An animator is asked before a layer's tiles are used", "[tiles]") {
  const auto layer = TiledLayer::create({1, 1}, image({"rg."}), {1, 1});
  layer->setCell({}, layer->createAnimatedTile(0));
  int tile = 1;
  layer->setAnimator(new FollowingAnimator(layer->heap(), tile));
  CHECK(layer->getAnimatedTile(-1) == 1);

  tile = 2;
  const auto g = sheet({1, 1});
  layer->paint(*g);
  CHECK(pictureOf(g->target()) == Picture{"g"});

  tile = 3;
  CHECK(!Sprite::create(image({"k"}))->collidesWithTiledLayer(*layer, true));

  SECTION("until a smaller tile set removes it, with the cells and animated tiles") {
    layer->setStaticTileSet(image({"b"}), {1, 1});
    CHECK(layer->getCell({}) == 0);
    CHECK(layer->createAnimatedTile(1) == -1);
    CHECK(layer->getAnimatedTile(-1) == 1);
  }
}

}  // namespace
}  // namespace candybar
