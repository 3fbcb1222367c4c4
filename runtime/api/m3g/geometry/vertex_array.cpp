#include "m3g/geometry/vertex_array.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<VertexArray> VertexArray::create(Heap& heap, int numVertices, int numComponents,
                                     int componentSize) {
  checkRange("the number of vertices", numVertices, 1, maxVertices);
  checkRange("the number of components", numComponents, 2, 4);
  checkRange("the size of a component", componentSize, 1, 2);
  return new VertexArray(heap, numVertices, numComponents, componentSize);
}

VertexArray::VertexArray(Heap& heap, int numVertices, int numComponents, int componentSize)
    : Object3D(heap, info),
      vertexCount_(numVertices),
      componentCount_(numComponents),
      bytes_(componentSize == 1 ? numVertices * numComponents : 0, heap),
      shorts_(componentSize == 2 ? numVertices * numComponents : 0, heap) {
  chargeForFloats();
}

VertexArray::VertexArray(const VertexArray& original)
    : Object3D(original),
      vertexCount_(original.vertexCount_),
      componentCount_(original.componentCount_),
      bytes_(original.bytes_),
      shorts_(original.shorts_) {
  chargeForFloats();
}

VertexArray::~VertexArray() {
  heap().refund(floatBytes_);
}

// The renderer's copy is larger than the array. It is paid for even before it is made, so that a
// loaded keyframe has the same heap.
void VertexArray::chargeForFloats() {
  heap().refund(std::exchange(floatBytes_, 0));
  const std::size_t bytes = sizeof(float) * vertexCount_ * componentCount_;
  heap().charge(bytes);
  floatBytes_ = bytes;
}

Ref<Object3D> VertexArray::copy() const {
  return new VertexArray(*this);
}

// The components of some vertices, to be copied from or to an array of `given` elements.
template <class T>
std::span<T> VertexArray::part(std::span<T> components, int firstVertex, int numVertices,
                               std::size_t given) const {
  if (components.empty()) {
    throw IllegalStateException(
        fmt::format("the vertex array holds {}", bytes_.empty() ? "shorts" : "bytes"));
  }
  if (numVertices < 0) throw IllegalArgumentException("the number of vertices is negative");
  const std::size_t length = static_cast<std::size_t>(numVertices) * componentCount_;
  checkLength("the array of values", given, length);
  if (firstVertex < 0 || firstVertex > vertexCount_ - numVertices) {
    throw IndexOutOfBoundsException(fmt::format("a range of {} from vertex {} is outside 0 to {}",
                                                numVertices, firstVertex, vertexCount_ - 1));
  }
  heap().noteWork(length * sizeof(T));
  return components.subspan(firstVertex * componentCount_, length);
}

void VertexArray::setBytes(int firstVertex, int numVertices, std::span<const std::int8_t> values) {
  const auto changed = part(std::span(bytes_), firstVertex, numVertices, values.size());
  std::ranges::copy(values.first(changed.size()), changed.begin());
  cache_.invalidate(heap(), bytes().size_bytes());
}

void VertexArray::setShorts(int firstVertex, int numVertices,
                            std::span<const std::int16_t> values) {
  const auto changed = part(std::span(shorts_), firstVertex, numVertices, values.size());
  std::ranges::copy(values.first(changed.size()), changed.begin());
  cache_.invalidate(heap(), shorts().size_bytes());
}

void VertexArray::getBytes(int firstVertex, int numVertices, std::span<std::int8_t> values) const {
  std::ranges::copy(part(bytes(), firstVertex, numVertices, values.size()), values.begin());
}

void VertexArray::getShorts(int firstVertex, int numVertices,
                            std::span<std::int16_t> values) const {
  std::ranges::copy(part(shorts(), firstVertex, numVertices, values.size()), values.begin());
}

void VertexArray::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields.within("vertexCount", vertexCount_, 1, maxVertices);
  fields.within("componentCount", componentCount_, 2, 4);
  fields("bytes", bytes_);
  fields("shorts", shorts_);
  fields("drawCache", cache_);
  fields.require(bytes_.empty() != shorts_.empty() &&
                     std::ssize(bytes_) + std::ssize(shorts_) == vertexCount_ * componentCount_,
                 "a vertex array has the wrong length");
  fields.unstored(floatBytes_);
  if (fields.isLoading()) chargeForFloats();
}

}  // namespace candybar::m3g
