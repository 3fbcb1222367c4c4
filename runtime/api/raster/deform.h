// Morphing and skinning, which make new arrays for the vertex stage or for picking.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "raster/math.h"
#include "raster/vector_array.h"

namespace candybar::raster {

struct MorphTarget {
  const VectorArray* array = nullptr;  // Left out unless it has the base's shape.
  float weight = 0;
};

// result = base + the sum of weight * (target - base).
void morph(const VectorArray& base, std::span<const MorphTarget> targets, VectorArray& result);

// Which bones move which vertices. Making one sorts the influences, so keep it between frames.
class Skin {
public:
  struct Influence {
    int vertex = 0;
    int bone = 0;
    float weight = 0;  // Those of one vertex should add up to 1. A bone may come twice.
  };

  // One bone's weights for one batch of vertices.
  struct BoneWeights {
    int firstVertex = 0;
    int bone = 0;
    std::array<float, vertexBatch> weights{};
  };

  Skin() = default;
  explicit Skin(std::span<const Influence> influences);

  // result = the sum of weight * bones[bone] * (x, y, z, 1), without the matrices' bottom rows. So
  // a vertex with no influence becomes 0. For normals, give each bone's Mat4(normalMatrix()).
  // Influences of a vertex or bone that is not there are left out.
  void apply(const VectorArray& source, std::span<const Mat4> bones, VectorArray& result) const;

  std::size_t bytes() const { return batches_.size() * sizeof(BoneWeights); }

private:
  std::vector<BoneWeights> batches_;  // By vertex, and then by bone.
};

}  // namespace candybar::raster
