#include "raster/texture.h"

#include <algorithm>

namespace candybar::raster {
namespace {

bool isLastLevel(Size size) {
  return size.width <= 1 && size.height <= 1;
}

Argb averageOfFour(Argb a, Argb b, Argb c, Argb d) {
  constexpr Argb pair = 0x00ff00ff;
  const auto averagePair = [=](int shift) {
    const Argb sum =
        (a >> shift & pair) + (b >> shift & pair) + (c >> shift & pair) + (d >> shift & pair);
    return ((sum + 0x00020002) >> 2 & pair) << shift;
  };
  return averagePair(0) | averagePair(8);
}

}  // namespace

std::size_t mipmapCount(Size size) {
  std::size_t count = 0;
  while (!isLastLevel(size)) {
    size = nextLevelSize(size);
    count += size.area();
  }
  return count;
}

void buildMipmaps(const Texels& base, std::span<Argb> mipmaps) {
  if (base.empty() || mipmaps.size() < mipmapCount(base.size)) return;
  Argb* next = mipmaps.data();
  for (Texels from = base; !isLastLevel(from.size);) {
    const Size size = nextLevelSize(from.size);
    const Texels level{next, size.width, size};
    const int right = std::min(1, from.size.width - 1);
    const int below = std::min(1, from.size.height - 1);
    for (int y = 0; y < size.height; ++y) {
      const Argb* upper = from.row(2 * y);
      const Argb* lower = from.row(2 * y + below);
      for (int x = 0; x < 2 * size.width; x += 2) {
        *next++ = averageOfFour(upper[x], upper[x + right], lower[x], lower[x + right]);
      }
    }
    from = level;
  }
}

}  // namespace candybar::raster
