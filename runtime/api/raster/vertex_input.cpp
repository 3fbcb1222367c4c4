#include "raster/vertex_input.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <glm/geometric.hpp>

namespace candybar::raster {
namespace {

void dropIfSmall(const VectorArray*& array, std::int64_t count, int components) {
  if (array != nullptr && (array->count() < count || array->components() < components)) {
    array = nullptr;
  }
}

float asExponent(float value) {
  return std::max(bounded(value), 0.0F);
}

// Gives the lights unit directions, and them and the material exponents that are safe to raise to.
void prepare(Lighting& lighting, std::vector<Light>& lights) {
  lights.assign(lighting.lights.begin(), lighting.lights.end());
  for (Light& light : lights) {
    const glm::dvec3 direction(light.direction);
    light.direction = direction / std::sqrt(dot(direction, direction));
    light.spotExponent = asExponent(light.spotExponent);
  }
  lighting.lights = lights;
  lighting.material.shininess = asExponent(lighting.material.shininess);
}

VertexTraits traitsOf(const VertexArrays& arrays) {
  VertexTraits traits;
  traits.hasBackColors = arrays.lighting && arrays.lighting->twoSided;
  for (int unit = 0; unit < textureUnits; ++unit) {
    const Mat4& m = arrays.texCoords[unit].matrix;
    traits.hasQ[unit] = m[0][3] != 0 || m[1][3] != 0 || m[2][3] != 0 || m[3][3] != 1;
  }
  return traits;
}

}  // namespace

VertexRange storeVertices(const Kernels& kernels, VertexArrays arrays, std::vector<Light>& lights,
                          VertexStore& store) {
  const std::int64_t end = std::int64_t{arrays.first} + arrays.count;
  dropIfSmall(arrays.positions, end, 3);
  if (arrays.positions == nullptr || arrays.first < 0 || arrays.count <= 0) return {};
  dropIfSmall(arrays.colors, end, 3);
  dropIfSmall(arrays.normals, end, 3);
  for (TexCoordArray& coords : arrays.texCoords) dropIfSmall(coords.array, end, 2);
  if (arrays.lighting) prepare(*arrays.lighting, lights);

  const std::uint32_t first = arrays.first / vertexBatch * vertexBatch;
  const std::uint32_t count = end - first;
  VertexRange range{store.reserve(count), first, count, traitsOf(arrays)};
  kernels.transform(arrays, range);
  if (!arrays.lighting && arrays.colors == nullptr) {
    range.traits.onlyColor = colorAt(range.batches, slot::frontColor);
  }
  return range;
}

VertexRange storeVertices(std::span<const Vertex> vertices, VertexStore& store) {
  if (vertices.empty()) return {};
  VertexRange range{store.reserve(vertices.size()), 0, static_cast<std::uint32_t>(vertices.size())};
  Argb differences = 0;
  for (std::uint32_t i = 0; i < range.count; ++i) {
    const Vertex& from = vertices[i];
    float* to = range.vertex(i);
    to[slot::x] = from.x;
    to[slot::y] = from.y;
    to[slot::z] = from.z;
    to[slot::w] = from.w;
    to[slot::fog] = bounded(from.fogDistance);
    for (int unit = 0; unit < textureUnits; ++unit) {
      to[slot::s + unit * slot::nextUnit] = bounded(from.texCoords[unit].s);
      to[slot::t + unit * slot::nextUnit] = bounded(from.texCoords[unit].t);
    }
    to[slot::frontColor] = std::bit_cast<float>(from.color);
    differences |= from.color ^ vertices.front().color;
  }
  if (differences == 0) range.traits.onlyColor = vertices.front().color;
  return range;
}

}  // namespace candybar::raster
