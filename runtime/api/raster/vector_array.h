#pragma once

#include <cstddef>
#include <vector>

namespace candybar::raster {

// Vertices are worked on in aligned batches of this many, whatever the processor's vectors hold.
constexpr int vertexBatch = 16;

constexpr int wholeBatches(int vertices) {
  return (vertices + vertexBatch - 1) / vertexBatch * vertexBatch;
}

// One attribute of some vertices: all first components, then all second ones, and so on. Each
// component is padded to whole batches. Its owner charges the heap for it, if anyone must.
class VectorArray {
public:
  VectorArray() = default;
  VectorArray(int count, int components) { reset(count, components); }

  // Makes every value 0.
  void reset(int count, int components) {
    count_ = count;
    components_ = components;
    values_.assign(stride() * components, 0);
  }

  int count() const { return count_; }
  int components() const { return components_; }

  float* component(int index) { return values_.data() + index * stride(); }
  const float* component(int index) const { return values_.data() + index * stride(); }

private:
  std::size_t stride() const { return wholeBatches(count_); }

  int count_ = 0;
  int components_ = 0;
  std::vector<float> values_;
};

}  // namespace candybar::raster
