// A pipeline with buffers of its own, and ways to judge what it has drawn.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "raster/kernels.h"
#include "raster/pipeline.h"
#include "support/pictures.h"

namespace candybar::raster {

constexpr Argb black = 0xff000000;
constexpr Argb white = 0xffffffff;
constexpr Argb red = 0xffff0000;
constexpr Argb green = 0xff00ff00;
constexpr Argb blue = 0xff0000ff;

struct Sheet {
  explicit Sheet(Size sides)
      : size(sides), pixels(sides.area(), black), depths(depthCount(sides), clearedDepth) {}

  Buffers buffers() { return {{pixels.data(), size.width, size}, depths}; }
  Argb at(int x, int y) const { return pixels.at(y * size.width + x); }
  Depth depthAt(int x, int y) const { return depths.at(depthIndex(x, y, depthStride(size))); }

  Size size;
  std::vector<Argb> pixels;
  std::vector<Depth> depths;
};

struct Stage : Sheet {
  explicit Stage(Size sides, int sharpScale = 1, const Kernels& kernels = bestKernels())
      : Sheet(sides),
        sharp(sharpScale > 1 ? Size{sides.width * sharpScale, sides.height * sharpScale} : Size{}),
        target{.buffers = buffers(),
               .sharp = sharp.buffers(),
               .sharpScale = sharpScale,
               .scissor = Rect::of(sides)},
        pipeline([this](const Work& more) { return count(more); }, kernels) {}

  bool count(const Work& more) {
    work.vertices += more.vertices;
    work.triangles += more.triangles;
    work.pixels += more.pixels;
    return true;
  }

  // With the target as it now is.
  Pipeline& ready() {
    pipeline.setTarget(target);
    return pipeline;
  }

  void draw(const DrawState& state, const std::vector<Vertex>& corners) {
    std::vector<Index> indices(corners.size());
    std::iota(indices.begin(), indices.end(), 0);
    ready().setVertices(corners);
    pipeline.drawTriangles(state, indices);
  }

  void fill(const DrawState& state, Rectangle rectangle) {
    rectangle.right = size.width;
    rectangle.bottom = size.height;
    ready().drawRectangle(state, rectangle);
  }

  Picture picture() const {
    Heap heap;
    return pictureOf(*Image::createRGBImage(heap, pixels, size, true));
  }

  Sheet sharp;
  Target target;
  Work work;
  Pipeline pipeline;
};

inline float anyFloat(Dice& dice, float low, float high) {
  return low + (high - low) * dice.between(0, 1 << 20) / (1 << 20);
}

inline Argb anyColor(Dice& dice) {
  const Argb high = dice.between(0, 0xffff);
  return high << 16 | dice.between(0, 0xffff);
}

inline Texels texelsOf(const std::vector<Argb>& pixels, Size size) {
  return {pixels.data(), size.width, size};
}

inline VectorArray arrayOf(const std::vector<Vec4>& values, int components) {
  VectorArray array(static_cast<int>(values.size()), components);
  for (int i = 0; i < array.count(); ++i) {
    for (int c = 0; c < components; ++c) array.component(c)[i] = values[i][c];
  }
  return array;
}

// Red, green, blue and alpha, from 0 to 1.
inline Vec4 realColor(Argb color) {
  return Vec4(color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff, color >> 24) / 255.0F;
}

// In levels of 255. What is expected is first cut to the range.
inline float errorOf(Argb drawn, const Vec4& expected) {
  float error = 0;
  for (int i = 0; i < 4; ++i) {
    error = std::max(error, std::abs(realColor(drawn)[i] - std::clamp(expected[i], 0.0F, 1.0F)));
  }
  return 255 * error;
}

}  // namespace candybar::raster
