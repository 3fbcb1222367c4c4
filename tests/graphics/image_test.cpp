#include "graphics/image.h"

#include "base/exceptions.h"
#include "base/limits.h"
#include "graphics/frame_grid.h"
#include "graphics/png.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar {
namespace {

TEST_CASE_METHOD(Easel, "A new mutable image is white, or clear if it has alpha", "[image]") {
  CHECK(pictureOf(*Image::create(heap, {2, 1})) == Picture{"ww"});
  CHECK(pictureOf(*Image::createTransparent(heap, {2, 1})) == Picture{".."});
}

TEST_CASE_METHOD(Easel, "getRGB returns exactly the pixels that made the image", "[image]") {
  const std::vector<Argb> pixels = dice.pixels(19 * 5, Opacity::translucent);
  std::vector<Argb> read(pixels.size());
  Image::createRGBImage(heap, pixels, {19, 5}, true)->getRGB(read, 0, 19, {0, 0, 19, 5});
  CHECK(read == pixels);

  Image::createRGBImage(heap, pixels, {19, 5}, false)->getRGB(read, 0, 19, {0, 0, 19, 5});
  CHECK(std::ranges::equal(read, pixels, {}, {}, [](Argb pixel) { return pixel | alphaMask; }));
}

TEST_CASE_METHOD(Easel, "getRGB follows a negative scanlength and stays in its array", "[image]") {
  const auto source = image({"r", "g"});
  std::vector<Argb> read{1, 2, 3};
  source->getRGB(read, 2, -2, {0, 0, 1, 2});
  CHECK(read == std::vector<Argb>{0xff00ff00, 2, 0xffff0000});
  CHECK_THROWS_AS(source->getRGB(read, 1, -2, {0, 0, 1, 2}), ArrayIndexOutOfBoundsException);
  CHECK_THROWS_AS(source->getRGB(read, 0, intMin, {0, 0, 1, 2}), ArrayIndexOutOfBoundsException);
  CHECK_THROWS_AS(source->getRGB(read, 0, 0, {0, 0, 1, 2}), IllegalArgumentException);
  CHECK_THROWS_AS(source->getRGB(read, 0, 1, {0, intMax, 1, 2}), IllegalArgumentException);
}

TEST_CASE_METHOD(Easel, "A region is mirrored first and then turned clockwise", "[image]") {
  const auto [transform, expected] = GENERATE(table<int, Picture>({{0, {"rgb", "kwh"}},
                                                                   {1, {"kwh", "rgb"}},
                                                                   {2, {"bgr", "hwk"}},
                                                                   {3, {"hwk", "bgr"}},
                                                                   {4, {"rk", "gw", "bh"}},
                                                                   {5, {"kr", "wg", "hb"}},
                                                                   {6, {"bh", "gw", "rk"}},
                                                                   {7, {"hb", "wg", "kr"}}}));
  const auto source = image({"....", ".rgb", ".kwh"});
  CHECK(pictureOf(*Image::createFromRegion(*source, {1, 1, 3, 2}, transform)) == expected);

  // A mutable image has no transposed copy, so it is turned another way.
  const auto changing = Image::createTransparent(heap, source->size());
  changing->copyFrom(*source, source->bounds(), {});
  CHECK(pictureOf(*Image::createFromRegion(*changing, {1, 1, 3, 2}, transform)) == expected);
}

TEST_CASE_METHOD(Easel, "A copy of a mutable image is an immutable snapshot", "[image]") {
  const auto g = sheet({2, 1});
  const auto copy = Image::createCopy(g->target());
  g->fillRect({0, 0, 2, 1});
  CHECK(pictureOf(*copy) == Picture{"ww"});
  CHECK_THROWS_AS(copy->getGraphics(context), IllegalStateException);
}

TEST_CASE_METHOD(Easel, "A bad image is an illegal argument, or an I/O error in a file",
                 "[image]") {
  const std::string file = encodePng({1, 1}, std::array{0xffff0000});
  const int length = static_cast<int>(file.size());
  CHECK(pictureOf(*Image::createFromBytes(heap, "xx" + file, 2, length)) == Picture{"r"});
  CHECK_THROWS_AS(Image::createFromBytes(heap, file, 1, length), ArrayIndexOutOfBoundsException);
  CHECK_THROWS_AS(Image::createFromBytes(heap, file, 1, length - 1), IllegalArgumentException);
  CHECK_THROWS_AS(Image::createFromFile(heap, "text", "/a.png"), IOException);
  CHECK_THROWS_WITH(Image::createFromFile(heap, "text", "/a.png"), ContainsSubstring("/a.png: "));
}

TEST_CASE("An image's pixels and caches are charged to the heap and refunded", "[image]") {
  Heap heap(limits::mebibyte);
  CHECK_THROWS_AS(Image::create(heap, {1000, 1000}), OutOfMemoryError);
  CHECK_THROWS_AS(Image::create(heap, {intMax, intMax}), OutOfMemoryError);
  CHECK(heap.used() == 0);

  auto image = Image::createRGBImage(heap, std::vector<Argb>(100 * 100), {100, 100}, true);
  const std::size_t plain = heap.used();
  CHECK(plain >= 40'000);
  Image::createFromRegion(*image, {0, 0, 1, 1}, 5);
  CHECK(heap.used() == plain + 40'000);
  FrameGrid(image, {10, 10}).patch(0, {});
  CHECK(heap.used() > plain + 40'000);
  image = nullptr;
  CHECK(heap.used() == 0);
}

TEST_CASE("A nearly full heap gets no caches", "[image]") {
  Heap heap(100'000);
  const auto image = Image::createRGBImage(heap, std::vector<Argb>(100 * 100), {100, 100}, true);
  const std::size_t plain = heap.used();
  Image::createFromRegion(*image, {0, 0, 1, 1}, 5);
  CHECK(heap.used() == plain);
}

TEST_CASE_METHOD(Easel, "copyFrom leaves out what lies outside either image", "[image]") {
  const auto target = Image::create(heap, {3, 3});
  target->copyFrom(*image({"rg", "b."}), {-1, 0, 9, 9}, {0, -1});
  CHECK(pictureOf(*target) == Picture{"wbk", "www", "www"});
}

TEST_CASE_METHOD(Easel, "An image's hash follows its pixels", "[image]") {
  const auto g = sheet({40, 30});
  CHECK(g->target().hash() == Image::create(heap, {40, 30})->hash());
  g->fillRect({39, 29, 1, 1});
  CHECK(g->target().hash() != Image::create(heap, {40, 30})->hash());
}

}  // namespace
}  // namespace candybar
