#include "mascot/drawing/draw_queue.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "mascot/costs.h"
#include "mascot/drawing/shape_painter.h"

namespace candybar::mascot {

void ScreenVertex::listFields(Fields& fields) {
  fields("x", x);
  fields("y", y);
  fields("color", color);
  fields("s", s);
  fields("t", t);
  fields("sphereS", sphereS);
  fields("sphereT", sphereT);
}

void Brush::listFields(Fields& fields) {
  fields("texture", texture);
  fields("sphereMap", sphereMap);
  fields.within("blend", blend, Blend::replace, Blend::subtract);
  fields("hasColorKey", hasColorKey);
  fields("isToon", isToon);
  fields("toonThreshold", toonThreshold);
  fields("toonHigh", toonHigh);
  fields("toonLow", toonLow);
}

void DrawQueue::Shape::listFields(Fields& fields) {
  fields("depth", depth);
  fields("firstCorner", firstCorner);
  fields.within("cornerCount", cornerCount, 1, mostCorners);
  fields("brush", brush);
}

DrawQueue::BrushId DrawQueue::addBrush(const Brush& brush) {
  // Neighbours that share a brush are drawn in one call. A scene has few, so a short look finds it.
  constexpr std::size_t reach = 32;
  const std::size_t count = brushes_.size();
  for (std::size_t back = 1; back <= std::min(count, reach); ++back) {
    if (brushes_[count - back] == brush) return static_cast<BrushId>(count - back);
  }
  brushes_.push_back(brush);
  return static_cast<BrushId>(count);
}

void DrawQueue::add(std::span<const ScreenVertex> corners, int depth, BrushId brush) {
  if (shapes_.size() >= limits::mascotQueuedShapes) {
    throw RuntimeException(
        fmt::format("over {} shapes wait for a flush", limits::mascotQueuedShapes));
  }
  heap_.noteWork(work::perQueuedShape);
  const auto first = static_cast<std::uint32_t>(vertices_.size());
  for (const ScreenVertex& corner : corners) vertices_.push_back(corner);
  shapes_.push_back({depth, first, static_cast<std::uint32_t>(corners.size()), brush});
}

Rect DrawQueue::boundsWithin(Size size) const {
  const auto width = static_cast<float>(size.width);
  const auto height = static_cast<float>(size.height);
  float left = width;
  float top = height;
  float right = 0;
  float bottom = 0;
  // In this order, min and max pass over a NaN.
  for (const ScreenVertex& vertex : vertices_) {
    left = std::min(left, vertex.x);
    top = std::min(top, vertex.y);
    right = std::max(right, vertex.x);
    bottom = std::max(bottom, vertex.y);
  }
  const Point first{static_cast<int>(std::max(left, 0.0F)), static_cast<int>(std::max(top, 0.0F))};
  const Point last{static_cast<int>(std::min(right, width)),
                   static_cast<int>(std::min(bottom, height))};
  return Rect::of(size).intersection(
      {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
}

void DrawQueue::draw(const SceneTarget& target, Point origin, std::uint64_t workLimit) {
  std::ranges::stable_sort(shapes_, std::greater(), &Shape::depth);
  ShapePainter painter(heap_, target, origin, workLimit);
  for (const Shape& shape : shapes_) painter.add(cornersOf(shape), brushes_[shape.brush]);
  painter.finish();
}

void DrawQueue::clear() {
  brushes_.clear();
  vertices_.clear();
  shapes_.clear();
}

void DrawQueue::listFields(Fields& fields) {
  fields("brushes", brushes_);
  fields.unstored(heap_);
  if (fields.onlyFindsEdges()) return;
  fields("vertices", vertices_);
  fields("shapes", shapes_);
  const auto isWhole = [&](const Shape& shape) {
    return shape.brush < brushes_.size() &&
           std::uint64_t{shape.firstCorner} + shape.cornerCount <= vertices_.size();
  };
  fields.require(std::ranges::all_of(shapes_, isWhole), "a shape lacks its corners or its brush");
  fields.require(shapes_.size() <= limits::mascotQueuedShapes, "too many shapes wait");
}

}  // namespace candybar::mascot
