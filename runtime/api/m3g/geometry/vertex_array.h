#pragma once

#include <cstdint>

#include "m3g/draw_cache.h"
#include "m3g/object3d.h"

namespace candybar::m3g {

// Positions, normals, colours or texture coordinates, as vectors of bytes or shorts.
class VertexArray final : public Object3D {
public:
  static constexpr ClassInfo info{"VertexArray", &Object3D::info};

  static constexpr int maxVertices = 65535;

  static Ref<VertexArray> create(Heap& heap, int numVertices, int numComponents, int componentSize);

  int getVertexCount() const { return vertexCount_; }
  int getComponentCount() const { return componentCount_; }
  int getComponentType() const { return bytes_.empty() ? 2 : 1; }

  // The forms of `set` and `get`.
  void setBytes(int firstVertex, int numVertices, std::span<const std::int8_t> values);
  void setShorts(int firstVertex, int numVertices, std::span<const std::int16_t> values);
  void getBytes(int firstVertex, int numVertices, std::span<std::int8_t> values) const;
  void getShorts(int firstVertex, int numVertices, std::span<std::int16_t> values) const;

  // All components, with no gaps. One of the two is empty.
  std::span<const std::int8_t> bytes() const { return bytes_; }
  std::span<const std::int16_t> shorts() const { return shorts_; }

  // Signed, so a colour needs `& 0xff`. The arguments are not checked.
  int component(int vertex, int axis) const {
    const int index = vertex * componentCount_ + axis;
    return bytes_.empty() ? shorts_[index] : bytes_[index];
  }

  const DrawCache& drawCache() const { return cache_; }

private:
  VertexArray(Heap& heap, int numVertices, int numComponents, int componentSize);
  VertexArray(const VertexArray& original);
  ~VertexArray() override;
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void chargeForFloats();

  template <class T>
  std::span<T> part(std::span<T> components, int firstVertex, int numVertices,
                    std::size_t given) const;

  int vertexCount_;
  int componentCount_;
  HeapVector<std::int8_t> bytes_;
  HeapVector<std::int16_t> shorts_;
  DrawCache cache_;
  std::size_t floatBytes_ = 0;
};

}  // namespace candybar::m3g
