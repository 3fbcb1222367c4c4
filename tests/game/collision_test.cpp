#include "game/sprite.h"
#include "game/tiled_layer.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar {
namespace {

TEST_CASE_METHOD(Easel, "A collision rectangle with no area hits nothing", "[collision]") {
  const auto solid = image({"kkk", "kkk", "kkk"});
  const auto sprite = Sprite::create(solid);
  const auto other = Sprite::create(solid);
  const auto layer = TiledLayer::create({1, 1}, solid, {3, 3});
  layer->setCell({}, 1);
  sprite->defineCollisionRectangle(GENERATE(Rect{1, 1, 0, 1}, Rect{1, 1, 1, 0}));

  const bool pixelLevel = GENERATE(false, true);
  CHECK(!sprite->collidesWithSprite(*other, pixelLevel));
  CHECK(!other->collidesWithSprite(*sprite, pixelLevel));
  CHECK(!sprite->collidesWithTiledLayer(*layer, pixelLevel));
  CHECK(!sprite->collidesWithImage(*solid, {}, pixelLevel));
}

TEST_CASE_METHOD(Easel, "A collision rectangle outside the frame has no pixels", "[collision]") {
  const auto wall = image({"kkkk"});
  const auto other = Sprite::create(wall);
  const auto layer = TiledLayer::create({1, 1}, wall, {4, 1});
  layer->setCell({}, 1);
  const auto sprite = Sprite::createAnimated(wall, {1, 1});
  sprite->defineCollisionRectangle({2, 0, 2, 1});

  const bool pixelLevel = GENERATE(false, true);
  CHECK(sprite->collidesWithSprite(*other, pixelLevel) == !pixelLevel);
  CHECK(sprite->collidesWithTiledLayer(*layer, pixelLevel) == !pixelLevel);
  CHECK(sprite->collidesWithImage(*wall, {}, pixelLevel) == !pixelLevel);
}

TEST_CASE_METHOD(Easel, "An animated tile collides as the tile that it shows", "[collision]") {
  const auto layer = TiledLayer::create({1, 1}, image({"k..k"}), {2, 1});
  const int animated = layer->createAnimatedTile(1);
  layer->setCell({}, animated);
  const auto sprite = Sprite::create(image({"r"}));

  CHECK(sprite->collidesWithTiledLayer(*layer, true));
  layer->setAnimatedTile(animated, 2);
  CHECK(!sprite->collidesWithTiledLayer(*layer, true));
  CHECK(sprite->collidesWithTiledLayer(*layer, false));
  layer->setAnimatedTile(animated, 0);
  CHECK(!sprite->collidesWithTiledLayer(*layer, false));
}

TEST_CASE_METHOD(Easel, "Only fully opaque pixels of visible sprites collide", "[collision]") {
  const auto sprite = Sprite::create(image({"r"}));
  const auto other = Sprite::create(image({"hk"}));
  CHECK(!sprite->collidesWithSprite(*other, true));
  sprite->move({1, 0});
  CHECK(sprite->collidesWithSprite(*other, true));
  other->setVisible(false);
  CHECK(!sprite->collidesWithSprite(*other, false));
  CHECK(!other->collidesWithSprite(*sprite, false));
}

TEST_CASE_METHOD(Easel, "The two ends of int are far apart", "[collision]") {
  const auto left = Sprite::create(image({"kkk"}));
  const auto right = Sprite::createCopy(*left);
  left->setPosition({intMin, 0});
  right->setPosition({intMax, 0});
  CHECK(!left->collidesWithSprite(*right, false));
  left->setPosition({intMax - 2, 0});
  CHECK(left->collidesWithSprite(*right, true));
}

struct CollisionEasel : Easel {
  // A few opaque specks, so that overlapping boxes often miss.
  Ref<Image> specks(Size size) {
    std::vector<Argb> pixels(size.area());
    for (Argb& pixel : pixels) pixel = dice.between(0, 11) == 0 ? alphaMask : 0;
    return Image::createRGBImage(heap, pixels, size, true);
  }

  Ref<Sprite> randomSprite() {
    const Size frame = dice.size(4, 30);
    auto sprite = Sprite::createAnimated(specks({2 * frame.width, frame.height}), frame);
    sprite->setFrame(dice.between(0, 1));
    sprite->defineCollisionRectangle(Rect::at(dice.point(-3, 3), dice.size(5, 35)));
    sprite->setTransform(dice.between(0, 7));
    sprite->setPosition(dice.point(0, 10));
    return sprite;
  }

  std::vector<Argb> paintedWithinCollisionBounds(Layer& layer) {
    const auto g = Image::createTransparent(heap, {40, 40})->getGraphics(context);
    g->setClip(layer.collisionBounds());
    layer.paint(*g);
    return pixelsOf(g->target());
  }

  bool paintOnOnePixel(Layer& a, Layer& b) {
    return !std::ranges::equal(paintedWithinCollisionBounds(a), paintedWithinCollisionBounds(b),
                               [](Argb first, Argb second) { return (first & second) == 0; });
  }
};

TEST_CASE_METHOD(CollisionEasel, "Layers collide where they paint the same pixel", "[collision]") {
  constexpr int trials = 300;
  int hits = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const auto sprite = randomSprite();
    const auto other = randomSprite();
    const auto layer = TiledLayer::create({3, 3}, specks({22, 9}), {11, 9});
    for (int i = 0; i < 9; ++i) layer->setCell({i % 3, i / 3}, dice.between(0, 2));
    layer->setPosition(dice.point(-8, 8));
    CAPTURE(trial);
    REQUIRE(sprite->collidesWithSprite(*other, true) == paintOnOnePixel(*sprite, *other));
    REQUIRE(sprite->collidesWithTiledLayer(*layer, true) == paintOnOnePixel(*sprite, *layer));
    hits += sprite->collidesWithSprite(*other, true) ? 1 : 0;
  }
  CHECK((hits > trials / 10 && hits < trials * 9 / 10));
}

}  // namespace
}  // namespace candybar
