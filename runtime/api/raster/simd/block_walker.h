// Finds the blocks that triangles may touch, and has their pixels drawn.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_BLOCK_WALKER_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_BLOCK_WALKER_H
#undef CANDYBAR_RASTER_BLOCK_WALKER_H
#else
#define CANDYBAR_RASTER_BLOCK_WALKER_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "raster/kernels.h"
#include "raster/simd/pixel_stages.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

class BlockWalker {
public:
  explicit BlockWalker(const DrawJob& job)
      : job_(job), triangles_(job.queues.triangles), blocks_(job.queues.blocks.data()) {}

  // Takes triangles that have been set up, and returns how many blocks it has looked at.
  HWY_INLINE std::uint64_t walk(int triangleCount) {
    for (int triangle = 0; triangle < triangleCount; ++triangle) {
      const Rect corners{triangles_.left[triangle], triangles_.top[triangle],
                         triangles_.right[triangle] - triangles_.left[triangle],
                         triangles_.bottom[triangle] - triangles_.top[triangle]};
      if (std::max(corners.width, corners.height) <= blockSide) {
        addSmall(triangle, corners);
      } else {
        addLarge(triangle, corners);
      }
      if (count_ >= FragmentQueue::blocks) draw();
    }
    if (count_ > 0) draw();
    return seen_;
  }

private:
  // The column where an edge lets the first row of blocks begin or end, and its change per row.
  struct Bound {
    double column;
    double drift;

    double inRow(int row) const { return column + drift * row; }
  };

  // For up to two blocks each way, without a branch. `corners` spans the blocks' top left corners.
  HWY_INLINE void addSmall(int triangle, const Rect& corners) {
    const int isWide = corners.width > 0 ? 1 : 0;
    const int isTall = corners.height > 0 ? 1 : 0;
    blocks_[count_] = {triangle, corners.x, corners.y};
    count_ += corners.width >= 0 ? 1 : 0;
    blocks_[count_] = {triangle, corners.x + blockSide, corners.y};
    count_ += isWide;
    blocks_[count_] = {triangle, corners.x, corners.y + blockSide};
    count_ += isTall;
    blocks_[count_] = {triangle, corners.x + blockSide, corners.y + blockSide};
    count_ += isWide & isTall;
  }

  // Of an edge that is not level, in whichever of a block's rows lets most pixels in. The added
  // half keeps rounding errors from losing a pixel when the column is truncated.
  HWY_INLINE Bound boundOf(int triangle, int edge, Point origin) const {
    const int stepX = triangles_.stepX[edge][triangle];
    const int stepY = triangles_.stepY[edge][triangle];
    const auto atOrigin = static_cast<int>(static_cast<unsigned>(triangles_.edge[edge][triangle]) +
                                           static_cast<unsigned>(stepX) * origin.x +
                                           static_cast<unsigned>(stepY) * origin.y);
    const double inBestRow = atOrigin + (blockSide - 1.0) * std::max(stepY, 0);
    const double scale = -1.0 / stepX;
    return {inBestRow * scale + 0.5, stepY * scale * blockSide};
  }

  HWY_INLINE void addLarge(int triangle, const Rect& corners) {
    const double width = corners.width;
    // A triangle has at most two left edges and two right ones.
    std::array<Bound, 2> starts{};
    std::array<Bound, 2> ends{{{width, 0}, {width, 0}}};
    for (int edge = 0, leftEdges = 0, rightEdges = 0; edge < 3; ++edge) {
      const int stepX = triangles_.stepX[edge][triangle];
      if (stepX == 0) continue;
      (stepX > 0 ? starts[leftEdges++] : ends[rightEdges++]) =
          boundOf(triangle, edge, corners.origin());
    }

    const int rows = corners.height / blockSide + 1;
    seen_ += rows / 4;  // A sliver's rows take time even where they are empty.
    for (int row = 0; row < rows; ++row) {
      const double start = std::max(starts[0].inRow(row), starts[1].inRow(row));
      const double end = std::min(ends[0].inRow(row), ends[1].inRow(row));
      const int first = static_cast<int>(std::min(std::max(start, 0.0), width + blockSide));
      const int last = static_cast<int>(std::max(std::min(end, width), -1.0));
      for (int x = first & -blockSide; x <= last; x += blockSide) {
        blocks_[count_++] = {triangle, corners.x + x, corners.y + row * blockSide};
        if (count_ == FragmentQueue::blocks) draw();
      }
    }
  }

  HWY_INLINE void draw() {
    drawQueuedBlocks(job_, count_);
    seen_ += count_;
    count_ = 0;
  }

  const DrawJob& job_;
  const TriangleQueue& triangles_;
  Stamp* blocks_;
  std::size_t count_ = 0;
  std::uint64_t seen_ = 0;
};

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
