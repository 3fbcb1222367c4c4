// The pipeline's own vertices. A batch holds sixteen of one value, then sixteen of the next, so the
// vertex stage writes whole vectors, and one pointer still reaches everything about one vertex.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "raster/texture.h"
#include "raster/vector_array.h"

namespace candybar::raster {

// How far from a vertex's pointer each of its values lies.
namespace slot {

constexpr int step = vertexBatch;

// Clipping interpolates these floats.
constexpr int x = 0;
constexpr int y = x + step;
constexpr int z = y + step;
constexpr int w = z + step;
constexpr int fog = w + step;
constexpr int s = fog + step;
constexpr int t = s + step;
constexpr int q = t + step;
constexpr int nextUnit = 3 * step;

// The bits of an Argb.
constexpr int frontColor = s + textureUnits * nextUnit;
constexpr int backColor = frontColor + step;

// Projection fills in the rest. The last three are integers, and the sharp layer has its own.
constexpr int depth = backColor + step;
constexpr int inverseW = depth + step;
constexpr int screenX = inverseW + step;  // In subpixels, from the centre of the first pixel.
constexpr int screenY = screenX + step;
constexpr int outcode = screenY + step;
constexpr int nextLayer = 3 * step;

constexpr int nextBatch = screenX + 2 * nextLayer;

}  // namespace slot

// The bits of an outcode.
namespace outside {
constexpr int left = 1;  // Of the scissor rectangle.
constexpr int right = 2;
constexpr int above = 4;
constexpr int below = 8;
constexpr int nearPlane = 16;
constexpr int farPlane = 32;
constexpr int guardBand = 64;
constexpr int floatRange = 128;

constexpr int hidesTriangle =
    left | right | above | below | nearPlane | farPlane;                      // If all have it.
constexpr int needsClipping = nearPlane | farPlane | guardBand | floatRange;  // If any has it.
}  // namespace outside

// Stored floats stay below this, and a drawn w above its reciprocal, so no product of two
// overflows.
constexpr float floatLimit = 1e18F;
constexpr float leastW = 1 / floatLimit;

// 0 for NaN and whatever else is out of range.
constexpr float bounded(float value) {
  return value > -floatLimit && value < floatLimit ? value : 0;
}

using Corners = std::array<const float*, 3>;

inline int integerAt(const float* vertex, int offset) {
  return std::bit_cast<int>(vertex[offset]);
}

inline Argb colorAt(const float* vertex, int offset) {
  return std::bit_cast<Argb>(vertex[offset]);
}

constexpr std::size_t vertexOffset(std::size_t index) {
  return index / vertexBatch * slot::nextBatch + index % vertexBatch;
}

// What holds for all of some vertices, and lets the pixel stages do less.
struct VertexTraits {
  std::optional<Argb> onlyColor;
  bool hasBackColors = false;
  std::array<bool, textureUnits> hasQ{};  // If not, every q is 1.
};

// Vertices with consecutive indices, the first of which begins a batch.
struct VertexRange {
  float* batches = nullptr;
  std::uint32_t firstIndex = 0;
  std::uint32_t count = 0;
  VertexTraits traits;

  bool contains(std::uint32_t index) const { return index - firstIndex < count; }
  float* vertex(std::uint32_t index) const { return batches + vertexOffset(index - firstIndex); }
};

class VertexStore {
public:
  // Room for `count` vertices, aligned for any vector. What was there before may be lost.
  float* reserve(std::size_t count) {
    constexpr std::size_t alignment = vertexBatch * sizeof(float);
    const std::size_t floats = (count / vertexBatch + 1) * slot::nextBatch + vertexBatch;
    if (floats_.size() < floats) floats_.resize(floats);
    const std::size_t excess = reinterpret_cast<std::uintptr_t>(floats_.data()) % alignment;
    return floats_.data() + (alignment - excess) / sizeof(float);
  }

private:
  std::vector<float> floats_;
};

}  // namespace candybar::raster
