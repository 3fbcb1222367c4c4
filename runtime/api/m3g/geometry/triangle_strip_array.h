#pragma once

#include "m3g/geometry/index_buffer.h"

namespace candybar::m3g {

// Triangles that are given as strips, in which each further index makes one with the two before it.
class TriangleStripArray final : public IndexBuffer {
public:
  static constexpr ClassInfo info{"TriangleStripArray", &IndexBuffer::info};

  static Ref<TriangleStripArray> create(Heap& heap, std::span<const std::int32_t> indices,
                                        std::span<const std::int32_t> stripLengths);

  // The indices count up from the first.
  static Ref<TriangleStripArray> createImplicit(Heap& heap, int firstIndex,
                                                std::span<const std::int32_t> stripLengths);

private:
  explicit TriangleStripArray(HeapVector<std::uint16_t> indices)
      : IndexBuffer(info, std::move(indices)) {}
  Ref<Object3D> copy() const override;
};

}  // namespace candybar::m3g
