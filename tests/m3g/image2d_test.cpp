#include "m3g/appearance/image2d.h"

#include "m3g/nodes/sprite3d.h"
#include "support/catch.h"
#include "workshop.h"

namespace candybar::m3g {
namespace {

TEST_CASE_METHOD(Objects, "Each format's bytes give the same pixel in three ways", "[images]") {
  const auto [format, pixel] = GENERATE(table<int, Argb>({{Image2D::ALPHA, 0xf1ffffff},
                                                          {Image2D::LUMINANCE, 0xfff1f1f1},
                                                          {Image2D::LUMINANCE_ALPHA, 0x02f1f1f1},
                                                          {Image2D::RGB, 0xfff10203},
                                                          {Image2D::RGBA, 0x04f10203}}));
  std::vector<std::int8_t> bytes{-15, 2, 3, 4};
  bytes.resize(bytesPerPixel(format));
  CHECK(Image2D::createFromBytes(heap, format, {1, 1}, bytes)->pixels()[0] == pixel);

  const auto changed = Image2D::create(heap, format, {2, 2});
  changed->set({1, 1, 1, 1}, bytes);
  CHECK(std::ranges::equal(changed->pixels(), std::array{~0U, ~0U, ~0U, pixel}));

  bytes.insert(bytes.begin(), 200 * bytes.size(), 0);
  const std::array<std::int8_t, 2> indices{200 - 256, -1};
  CHECK(Image2D::createFromPalette(heap, format, {2, 1}, indices, bytes)->pixels()[0] == pixel);
}

TEST_CASE_METHOD(Objects, "An image that its bytes or the heap cannot fill is refused",
                 "[images]") {
  const std::vector<std::int8_t> bytes(770);
  const auto withPalette = [&](std::size_t length) {
    return Image2D::createFromPalette(heap, Image2D::RGB, {1, 1}, bytes, {bytes.data(), length});
  };
  CHECK_NOTHROW(withPalette(770));
  CHECK_THROWS_AS(withPalette(767), IllegalArgumentException);
  CHECK_THROWS_AS(Image2D::createFromBytes(heap, Image2D::RGBA, {intMax, intMax}, bytes),
                  IllegalArgumentException);
  CHECK_THROWS_AS(Image2D::create(heap, Image2D::RGB, {intMax, intMax}), OutOfMemoryError);
  CHECK_THROWS_AS(withPalette(3)->set({0, 0, 1, 1}, bytes), IllegalStateException);
  CHECK_THROWS_AS(Image2D::create(heap, Image2D::RGB, {2, 2})->set({intMax, 0, 1, 1}, bytes),
                  IllegalArgumentException);
}

TEST_CASE_METHOD(Objects, "A mutable MIDP image gives its brightness as alpha", "[images]") {
  const auto pixelOf = [](int format, const Ref<Image>& image) {
    return Image2D::createFromImage(format, *image)->pixels()[0];
  };
  const auto painted = Image::createFilled(heap, {1, 1}, 0xff404040);
  const auto mutableGrey = Image::createMutableCopy(*painted);
  const auto loaded = Image::createRGBImage(heap, std::array{0x80404040U}, {1, 1}, true);
  CHECK(pixelOf(Image2D::ALPHA, mutableGrey) == 0x40ffffff);
  CHECK(pixelOf(Image2D::ALPHA, Image::createCopy(*mutableGrey)) == 0xffffffff);
  CHECK(pixelOf(Image2D::ALPHA, loaded) == 0x80ffffff);
  CHECK(pixelOf(Image2D::LUMINANCE, loaded) == 0xff404040);
  CHECK(pixelOf(Image2D::LUMINANCE_ALPHA, loaded) == 0x80404040);
  CHECK(pixelOf(Image2D::RGB, loaded) == 0xff404040);
}

TEST_CASE_METHOD(Objects, "A new image resets a crop, and must suit its user", "[images]") {
  const auto wide = Image2D::create(heap, Image2D::RGB, {2 * limits::textureSide, 2});
  CHECK_THROWS_AS(Texture2D::create(*wide), IllegalArgumentException);

  const auto sprite = Sprite3D::create(true, *wide, nullptr);
  sprite->setCrop({intMin, 1, -limits::spriteCropSide, 0});
  CHECK_THROWS_AS(sprite->setCrop({0, 0, 1, intMin}), IllegalArgumentException);
  sprite->setImage(*wide);
  CHECK(sprite->crop() == Rect{0, 0, limits::spriteCropSide, 2});

  const auto background = Background::create(heap);
  background->setImage(wide.get());
  CHECK(background->crop() == Rect::of(wide->size()));
  CHECK_THROWS_AS(background->setImage(Image2D::create(heap, Image2D::ALPHA, {1, 1}).get()),
                  IllegalArgumentException);
}

}  // namespace
}  // namespace candybar::m3g
