#include "game/sprite.h"

#include "base/exceptions.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar {
namespace {

TEST_CASE_METHOD(Easel, "A sprite steps through its sequence and wraps at both ends", "[sprite]") {
  const auto sprite = Sprite::createAnimated(image({"rg", "bk"}), {1, 1});
  sprite->setFrameSequence(std::array{2, 2, 1});
  const auto g = sheet({4, 1});
  for (int x = 0; x < 4; ++x) {
    sprite->setPosition({x, 0});
    sprite->paint(*g);
    sprite->prevFrame();
  }
  CHECK(pictureOf(g->target()) == Picture{"bgbb"});
  CHECK(sprite->getFrame() == 2);
  sprite->nextFrame();
  CHECK(sprite->getFrame() == 0);
}

TEST_CASE_METHOD(Easel, "A sprite that refuses a call is left as it was", "[sprite]") {
  const auto sprite = Sprite::createAnimated(image({"rgbrgb"}), {3, 1});
  sprite->defineReferencePixel({2, 0});
  sprite->setTransform(Sprite::TRANS_ROT90);
  sprite->setFrame(1);
  const Rect before = sprite->bounds();

  CHECK_THROWS_AS(sprite->setTransform(8), IllegalArgumentException);
  CHECK_THROWS_AS(sprite->setFrame(2), IndexOutOfBoundsException);
  CHECK_THROWS_AS(sprite->setFrameSequence(std::array{0, 2}), ArrayIndexOutOfBoundsException);
  CHECK_THROWS_AS(sprite->setImage(image({"rgb"}), {2, 1}), IllegalArgumentException);
  CHECK_THROWS_AS(sprite->defineCollisionRectangle({0, 0, -1, 1}), IllegalArgumentException);
  CHECK(sprite->bounds() == before);
  CHECK(sprite->collisionBounds() == before);
  CHECK(sprite->getFrame() == 1);
}

TEST_CASE_METHOD(Easel, "A transform turns a sprite about its reference pixel", "[sprite]") {
  const auto sprite = Sprite::create(image({"rgb"}));
  sprite->defineCollisionRectangle({1, 0, 2, 1});
  sprite->setRefPixelPosition({1, 2});
  sprite->setTransform(Sprite::TRANS_ROT270);
  const auto g = sheet({3, 3});
  sprite->paint(*g);
  CHECK(pictureOf(g->target()) == Picture{"wbw", "wgw", "wrw"});
  CHECK(sprite->collisionBounds() == Rect{1, 0, 1, 2});
}

TEST_CASE_METHOD(Easel, "A copied sprite's default sequence stays the default", "[sprite]") {
  const auto original = Sprite::createAnimated(image({"rg"}), {1, 1});
  original->setFrame(1);
  const auto copy = Sprite::createCopy(*original);
  copy->setImage(image({"rgbk"}), {1, 1});
  CHECK(copy->getFrameSequenceLength() == 4);
  CHECK(copy->getFrame() == 1);
  CHECK(original->getFrameSequenceLength() == 2);
}

TEST_CASE_METHOD(Easel, "A sprite shows later changes to its mutable image", "[sprite]") {
  const auto source = sheet({16, 8});
  const auto sprite = Sprite::create(&source->target());
  sprite->setTransform(Sprite::TRANS_ROT90);
  sprite->setPosition({});
  const auto g = sheet({1, 1});
  sprite->paint(*g);
  source->fillRect({0, 7, 1, 1});
  sprite->paint(*g);
  CHECK(pictureOf(g->target()) == Picture{"k"});
  CHECK_THROWS_AS(sprite->paint(*source), IllegalArgumentException);
}

TEST_CASE_METHOD(Easel, "A sprite paints as drawRegion does, whatever its margins", "[sprite]") {
  constexpr Size frame{21, 13};
  for (int trial = 0; trial < 96; ++trial) {
    const auto atlas = Image::createTransparent(heap, {2 * frame.width, 2 * frame.height});
    const auto art = randomImage(dice.size(1, 30), static_cast<Opacity>(trial % 3));
    atlas->copyFrom(*art, art->bounds(), dice.point(0, 20));
    const auto sprite = Sprite::createAnimated(Image::createCopy(*atlas), frame);
    sprite->setTransform(trial % 8);
    for (int index = 0; index < 4; ++index) {
      const auto painted = sheet({24, 24});
      const auto drawn = sheet({24, 24});
      sprite->setFrame(index);
      sprite->setPosition(dice.point(-6, 10));
      sprite->paint(*painted);
      drawn->drawRegion(*atlas,
                        Rect::at({index % 2 * frame.width, index / 2 * frame.height}, frame),
                        trial % 8, sprite->position(), 0);
      REQUIRE(painted->target().hash() == drawn->target().hash());
    }
  }
}

}  // namespace
}  // namespace candybar
