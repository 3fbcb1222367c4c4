// The loops over vertices, triangles and pixels. Each is compiled for several instruction sets, and
// all of them give the same results.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "raster/deform.h"
#include "raster/draw_state.h"
#include "raster/layer.h"
#include "raster/queues.h"
#include "raster/vertex_store.h"
#include "raster/vertices.h"

namespace candybar::raster {

struct DrawJob {
  const Layer& layer;
  const DrawState& state;
  const VertexRange& vertices;  // Projected for the layer.
  Queues& queues;
};

struct Kernels {
  // sum += weight * (target - base), for whole batches.
  void (*addMorph)(const float* base, const float* target, float weight, int count, float* sum);

  void (*addBone)(const VectorArray& source, const Skin::BoneWeights& batch, const Mat4& bone,
                  VectorArray& sum);

  // Each array must be null or cover the range.
  void (*transform)(const VertexArrays& arrays, const VertexRange& range);

  void (*project)(const Layer& layer, float* batches, int count);

  // Returns how many blocks it has looked at.
  std::uint64_t (*drawTriangles)(const DrawJob& job, std::span<const std::uint32_t> indices);

  void (*clearDepth)(const Layer& layer);
};

// Those that this processor can run, fastest first.
std::vector<const Kernels*> supportedKernels();

const Kernels& bestKernels();

}  // namespace candybar::raster
