// Shapes that a MIDlet gives as arrays of numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "mascot/material.h"

namespace candybar::mascot {

// The word that says what some primitives are, and which data they have.
struct PrimitiveFormat {
  enum class Shape : std::uint8_t { point = 1, line, triangle, quad, sprite };

  // One value stands for this much.
  enum class Per : std::uint8_t { nothing, command, face, vertex };

  static constexpr int spriteParameters = 8;

  // Throws IllegalArgumentException.
  explicit PrimitiveFormat(int command);

  bool isPolygon() const { return shape == Shape::triangle || shape == Shape::quad; }
  int cornerCount() const { return shape == Shape::sprite ? 1 : static_cast<int>(shape); }

  // How many numbers of each kind `count` primitives have.
  std::size_t positionsFor(int count) const { return 3 * valuesFor(count, Per::vertex); }
  std::size_t normalsFor(int count) const { return 3 * valuesFor(count, normals); }
  std::size_t colorsFor(int count) const { return valuesFor(count, colors); }
  std::size_t textureDataFor(int count) const {
    return (shape == Shape::sprite ? spriteParameters : 2) * valuesFor(count, textureData);
  }

  // Which value belongs to a corner of a primitive.
  std::size_t indexOf(Per per, int primitive, int corner = 0) const;

  Shape shape;
  Material material;
  Per normals = Per::nothing;
  Per colors = Per::nothing;
  Per textureData = Per::nothing;  // Texture coordinates, or a sprite's parameters.

private:
  std::size_t valuesFor(int count, Per per) const {
    return per == Per::command ? 1 : indexOf(per, count);
  }
};

struct Primitives {
  static constexpr int mostAtOnce = 255;

  PrimitiveFormat format;
  int count = 0;
  std::span<const int> positions;
  std::span<const int> normals;
  std::span<const int> textureData;
  std::span<const int> colors;
};

}  // namespace candybar::mascot
