// Small pictures as text, and seeded random ones.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "graphics/graphics.h"

namespace candybar {

// One letter a pixel: black, white, red, green, blue, clear, and half-transparent red.
using Picture = std::vector<std::string>;
constexpr std::string_view paletteLetters = "kwrgb.h";
constexpr std::array<Argb, 7> paletteColors{0xff000000, 0xffffffff, 0xffff0000, 0xff00ff00,
                                            0xff0000ff, 0x00000000, 0x80ff0000};

constexpr int intMin = std::numeric_limits<int>::min();
constexpr int intMax = std::numeric_limits<int>::max();

inline Picture pictureOf(const Image& image) {
  Picture rows(image.getHeight());
  for (int y = 0; y < image.getHeight(); ++y) {
    for (const Argb pixel : image.row(y)) {
      const std::size_t index = std::ranges::find(paletteColors, pixel) - paletteColors.begin();
      rows[y] += index < paletteLetters.size() ? paletteLetters[index] : '?';
    }
  }
  return rows;
}

inline std::vector<Argb> pixelsOf(const Image& image) {
  return {image.pixels().begin(), image.pixels().end()};
}

// The same numbers on every run and with every standard library.
class Dice {
public:
  Dice() = default;
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  bool oneIn(int count) { return between(1, count) == 1; }

  template <class Items>
  decltype(auto) anyOf(Items&& items) {
    return std::begin(items)[between(0, static_cast<int>(std::size(items)) - 1)];
  }

  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
  Point point(int low, int high) { return {between(low, high), between(low, high)}; }
  Size size(int low, int high) { return {between(low, high), between(low, high)}; }

  // Small, or near an end of int.
  int extreme() {
    constexpr std::array bases{0, 0, 16, intMin, intMax, 1'000'000'000, -1'000'000'000};
    const int offset = between(-20, 20);
    return wrappingAdd(anyOf(bases), offset);
  }

  std::vector<Argb> pixels(std::int64_t count, Opacity opacity) {
    std::vector<Argb> pixels(count);
    for (Argb& pixel : pixels) {
      pixel = engine_();
      const int kind = between(0, static_cast<int>(opacity));
      if (kind == 0) pixel |= alphaMask;
      if (kind == 1) pixel &= ~alphaMask;
    }
    return pixels;
  }

private:
  std::mt19937 engine_{2024};
};

// What a test needs in order to draw.
struct Easel {
  explicit Easel(bool strict = true, Size screen = {240, 320})
      : context(heap, screen, {.takesAnchorOfOneAxis = !strict, .takesShortRgbArray = !strict}) {}

  // On a new white image.
  Ref<Graphics> sheet(Size size) { return Image::create(heap, size)->getGraphics(context); }

  Ref<Image> image(const Picture& rows) {
    std::vector<Argb> pixels;
    for (const std::string& row : rows) {
      for (const char letter : row) pixels.push_back(paletteColors.at(paletteLetters.find(letter)));
    }
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    return Image::createRGBImage(heap, pixels, size, true);
  }

  Ref<Image> randomImage(Size size, Opacity opacity) {
    return Image::createRGBImage(heap, dice.pixels(size.area(), opacity), size, true);
  }

  Heap heap;
  GraphicsContext context;
  Dice dice;
};

}  // namespace candybar
