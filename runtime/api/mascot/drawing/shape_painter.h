#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mascot/drawing/draw_queue.h"
#include "raster/pipeline.h"

namespace candybar::mascot {

// Hands sorted shapes to the rasteriser. It gathers neighbours that can be drawn in one call.
class ShapePainter {
public:
  // See DrawQueue::draw.
  ShapePainter(Heap& heap, const SceneTarget& target, Point origin, std::uint64_t workLimit);

  // The brush must last until `finish`.
  void add(std::span<const ScreenVertex> corners, const Brush& brush);

  // Draws what has been gathered.
  void finish();

private:
  // Shapes of one kind and brush.
  struct Run {
    const Brush* brush;
    std::size_t cornersEach;  // 1 for points, 2 for lines and 3 for triangles.
    std::size_t firstIndex;
    std::size_t indexCount = 0;
  };

  bool hasWorkLeft() const { return heap_.work() < workLimit_; }
  void drawRun(const Run& run);

  Heap& heap_;
  const Point origin_;
  const std::uint64_t workLimit_;
  raster::Pipeline pipeline_;
  std::vector<raster::Vertex> vertices_;
  std::vector<raster::Index> indices_;
  std::vector<Run> runs_;
};

}  // namespace candybar::mascot
