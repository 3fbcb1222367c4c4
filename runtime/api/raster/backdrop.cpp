#include "raster/backdrop.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "graphics/kernels.h"

namespace candybar::raster {
namespace {

constexpr int beyondImage = -1;

// Which of the image's columns, or rows, each of the layer's shows.
struct Stretch {
  double viewportStart;
  double viewportLength;
  int cropStart;
  int cropLength;
  int imageLength;
  bool repeats;

  int sourceOf(int pixel) const {
    const double offset = (pixel + 0.5 - viewportStart) * cropLength / viewportLength;
    auto source =
        static_cast<std::int64_t>(std::floor(std::clamp(offset, -1e18, 1e18))) + cropStart;
    if (source >= 0 && source < imageLength) return static_cast<int>(source);
    if (!repeats) return beyondImage;
    source %= imageLength;
    return static_cast<int>(source < 0 ? source + imageLength : source);
  }
};

}  // namespace

void paintBackdrop(const Layer& layer, const Backdrop& backdrop) {
  const auto& [texels, crop, repeatX, repeatY, color] = backdrop;
  const Surface surface = layer.color.part(layer.scissor);
  const Argb opaque = layer.hasAlpha ? 0 : alphaMask;
  const candybar::Kernels& blits = candybar::bestKernels();
  if (texels.empty() || crop.empty() || layer.x.scale == 0 || layer.y.scale == 0) {
    return blits.fill(surface, color | opaque);
  }

  const Stretch across{double{layer.x.centre} - layer.x.scale,
                       2.0 * layer.x.scale,
                       crop.x,
                       crop.width,
                       texels.size.width,
                       repeatX};
  const Stretch down{double{layer.y.centre} + layer.y.scale,
                     -2.0 * layer.y.scale,
                     crop.y,
                     crop.height,
                     texels.size.height,
                     repeatY};
  const int width = surface.size.width;
  std::vector<int> columns(width);
  for (int x = 0; x < width; ++x) columns[x] = across.sourceOf(layer.scissor.x + x);

  int previous = beyondImage;
  for (int y = 0; y < surface.size.height; ++y) {
    const int source = down.sourceOf(layer.scissor.y + y);
    Argb* row = surface.row(y);
    if (source == beyondImage) {
      blits.fillRun(row, width, color | opaque);
    } else if (source == previous) {
      std::copy_n(surface.row(y - 1), width, row);
    } else {
      const Argb* from = texels.row(source);
      const Argb border = color;
      for (int x = 0; x < width; ++x) {
        row[x] = (columns[x] == beyondImage ? border : from[columns[x]]) | opaque;
      }
    }
    previous = source;
  }
}

}  // namespace candybar::raster
