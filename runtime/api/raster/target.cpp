#include "raster/target.h"

namespace candybar::raster {

void enlargeDepth(std::span<const Depth> from, Size size, int scale, std::span<Depth> to) {
  const Size large{size.width * scale, size.height * scale};
  if (from.size() < depthCount(size) || to.size() < depthCount(large)) return;
  for (int y = 0; y < large.height; ++y) {
    for (int x = 0; x < large.width; ++x) {
      to[depthIndex(x, y, depthStride(large))] =
          from[depthIndex(x / scale, y / scale, depthStride(size))];
    }
  }
}

}  // namespace candybar::raster
