// MBAC, the format of models.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/heap.h"
#include "mascot/arithmetic.h"
#include "mascot/material.h"

namespace candybar::mascot {

// Every index in it is within its list.
struct Model {
  static constexpr int mostTextures = 16;
  static constexpr int mostPatterns = 33;

  struct Vertex {
    std::array<std::int16_t, 3> position{};
    std::array<std::int16_t, 3> normal{};
  };

  struct Corner {
    std::uint16_t vertex = 0;
    std::uint16_t u = 0;  // In texels.
    std::uint16_t v = 0;
  };

  struct Polygon {
    static constexpr std::uint8_t untextured = 0xff;

    std::array<Corner, 4> corners;  // Clockwise, seen from the front.
    std::uint32_t color = 0xffffff;
    Material material;
    std::uint8_t cornerCount = 3;
    std::uint8_t texture = untextured;
    std::uint8_t pattern = 0;  // Pattern 0 always shows.
  };

  // The bones share out all of the vertices, in order. Each comes after its parent.
  struct Bone {
    static constexpr int noParent = -1;

    int vertexCount = 0;
    int parent = noParent;
    AffineTrans rest;  // To the parent's coordinates.
  };

  explicit Model(Heap& heap) : vertices(heap), polygons(heap), bones(heap) {}

  HeapVector<Vertex> vertices;
  HeapVector<Polygon> polygons;
  HeapVector<Bone> bones;
  int patternCount = 1;
};

// Reads versions 2 to 5. Throws RuntimeException.
Model readMbac(Heap& heap, std::string_view bytes);

}  // namespace candybar::mascot
