// A VertexBuffer's arrays by number, for code that treats them all alike.
#pragma once

#include "m3g/geometry/vertex_buffer.h"

namespace candybar::m3g::attribute {

constexpr int positions = 0;
constexpr int normals = 1;
constexpr int colors = 2;
constexpr int firstTexCoords = 3;
constexpr int count = firstTexCoords + limits::textureUnits;

// Null if the buffer lacks it.
inline const VertexArray* arrayOf(const VertexBuffer& vertices, int which) {
  if (which == positions) return vertices.positions().array.get();
  if (which == normals) return vertices.getNormals();
  if (which == colors) return vertices.getColors();
  return vertices.texCoords(which - firstTexCoords).array.get();
}

}  // namespace candybar::m3g::attribute
