#include "graphics/type/ink.h"

#include <algorithm>
#include <utility>

namespace candybar {
namespace {

// One pixel in four rows.
int slideOf(int y, int uprightRows) {
  return (3 - uprightRows - y) >> 2;
}

}  // namespace

Rect Ink::bounds() const {
  Rect all;
  for (const Point pixel : pixels) all = all.united(Rect::at(pixel, {1, 1}));
  return all;
}

void Ink::shift(Point offset) {
  for (Point& pixel : pixels) pixel = pixel + offset;
}

void Ink::sort() {
  std::ranges::sort(pixels, {}, [](Point pixel) { return std::pair(pixel.y, pixel.x); });
  pixels.erase(std::unique(pixels.begin(), pixels.end()), pixels.end());
}

void Ink::embolden() {
  sort();
  const std::vector<Point> thin = pixels;
  for (std::size_t i = 0; i < thin.size(); ++i) {
    const bool closesGap = i + 1 < thin.size() && thin[i + 1] == thin[i] + Point{2, 0};
    if (!closesGap) pixels.push_back(thin[i] + Point{1, 0});
  }
}

void Ink::slant(int uprightRows) {
  for (Point& pixel : pixels) pixel.x += slideOf(pixel.y, uprightRows);
}

// The last column takes each step one row later than the next character's first. A lone stem is
// both first and last, so it gets a wider gap instead.
void Ink::slantApart(int uprightRows) {
  const int last = advance - 2;
  if (last == 0) {
    ++advance;
    return slant(uprightRows);
  }
  for (Point& pixel : pixels) pixel.x += slideOf(pixel.y + (pixel.x == last ? 1 : 0), uprightRows);
}

}  // namespace candybar
