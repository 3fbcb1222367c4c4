#pragma once

#include <cstdint>
#include <span>

#include "base/heap.h"
#include "graphics/scene_target.h"
#include "mascot/material.h"
#include "mascot/texture.h"

namespace candybar::mascot {

// A shape's corner, as it is to be drawn.
struct ScreenVertex {
  void listFields(Fields& fields);

  float x = 0;  // In pixels, whose centres lie at halves.
  float y = 0;
  Argb color = 0;  // With toon shading, the alpha is the light.
  float s = 0;     // The texture and the sphere map each span 0 to 1.
  float t = 0;
  float sphereS = 0;
  float sphereT = 0;
};

// How a shape is filled.
struct Brush {
  bool operator==(const Brush&) const = default;
  void listFields(Fields& fields);

  Ref<Texture> texture;
  Ref<Texture> sphereMap;
  Blend blend = Blend::replace;
  bool hasColorKey = false;
  bool isToon = false;
  std::uint8_t toonThreshold = 0;
  std::uint8_t toonHigh = 0;
  std::uint8_t toonLow = 0;
};

// The shapes that wait for a flush. There is no depth buffer: they are drawn from the farthest to
// the nearest, and those of one depth in the order in which they came.
class DrawQueue {
public:
  using BrushId = std::uint32_t;

  // A triangle that two planes have cut.
  static constexpr std::size_t mostCorners = 5;

  explicit DrawQueue(Heap& heap) : heap_(heap), brushes_(heap), vertices_(heap), shapes_(heap) {}

  // The number lasts until the queue is cleared.
  BrushId addBrush(const Brush& brush);

  // A point, a line, or a fan of triangles. Throws RuntimeException if the queue is full.
  void add(std::span<const ScreenVertex> corners, int depth, BrushId brush);

  bool empty() const { return shapes_.empty(); }

  // The part of an area of this size that the shapes reach.
  Rect boundsWithin(Size size) const;

  // Puts the shapes' (0, 0) at `origin`. Gives up when the heap's work reaches `workLimit`.
  void draw(const SceneTarget& target, Point origin, std::uint64_t workLimit);

  void clear();
  void listFields(Fields& fields);

private:
  struct Shape {
    void listFields(Fields& fields);

    int depth = 0;
    std::uint32_t firstCorner = 0;
    std::uint32_t cornerCount = 0;
    BrushId brush = 0;
  };

  std::span<const ScreenVertex> cornersOf(const Shape& shape) const {
    return std::span(vertices_).subspan(shape.firstCorner, shape.cornerCount);
  }

  Heap& heap_;
  HeapVector<Brush> brushes_;
  HeapVector<ScreenVertex> vertices_;
  HeapVector<Shape> shapes_;
};

}  // namespace candybar::mascot
