#include "m3g/geometry/triangle_strip_array.h"

#include <fmt/core.h>

#include <numeric>

#include "base/exceptions.h"
#include "m3g/checks.h"
#include "m3g/geometry/vertex_array.h"

namespace candybar::m3g {
namespace {

std::int64_t totalLength(Heap& heap, std::span<const std::int32_t> stripLengths) {
  if (stripLengths.empty()) throw IllegalArgumentException("there are no strips");
  heap.noteWork(stripLengths.size_bytes());
  std::int64_t total = 0;
  for (const std::int32_t length : stripLengths) {
    if (length < 3) {
      throw IllegalArgumentException(
          fmt::format("a strip needs at least 3 vertices, not {}", length));
    }
    total += length;
  }
  return total;
}

// Those that name a vertex twice only join strips, and are left out.
template <class Visitor>
void forEachStripTriangle(std::span<const std::int32_t> indices,
                          std::span<const std::int32_t> stripLengths, const Visitor& visit) {
  for (const std::int32_t length : stripLengths) {
    for (int last = 2; last < length; ++last) {
      // Every other triangle would face backwards, so its first two vertices are swapped.
      const int a = indices[last - 2 + last % 2];
      const int b = indices[last - 1 - last % 2];
      const int c = indices[last];
      if (a != b && b != c && a != c) visit(a, b, c);
    }
    indices = indices.subspan(length);
  }
}

}  // namespace

Ref<TriangleStripArray> TriangleStripArray::create(Heap& heap,
                                                   std::span<const std::int32_t> indices,
                                                   std::span<const std::int32_t> stripLengths) {
  checkLength("the array of indices", indices.size(), totalLength(heap, stripLengths));
  heap.noteWork(8 * indices.size_bytes());
  for (const std::int32_t index : indices) checkIndex("vertex", index, UINT16_MAX + 1);

  std::size_t count = 0;
  forEachStripTriangle(indices, stripLengths, [&](int, int, int) { count += 3; });
  HeapVector<std::uint16_t> triangles(heap);
  triangles.reserve(count);
  forEachStripTriangle(indices, stripLengths, [&](int a, int b, int c) {
    for (const int index : {a, b, c}) triangles.push_back(static_cast<std::uint16_t>(index));
  });
  return new TriangleStripArray(std::move(triangles));
}

Ref<TriangleStripArray> TriangleStripArray::createImplicit(
    Heap& heap, int firstIndex, std::span<const std::int32_t> stripLengths) {
  const std::int64_t total = totalLength(heap, stripLengths);
  if (firstIndex < 0 || firstIndex + total > VertexArray::maxVertices) {
    throw IndexOutOfBoundsException(
        fmt::format("no mesh has {} vertices from number {} on", total, firstIndex));
  }
  std::vector<std::int32_t> indices(total);
  std::iota(indices.begin(), indices.end(), firstIndex);
  return create(heap, indices, stripLengths);
}

Ref<Object3D> TriangleStripArray::copy() const {
  return new TriangleStripArray(*this);
}

}  // namespace candybar::m3g
