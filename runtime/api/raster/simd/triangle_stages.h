// From indices to blocks of pixels: culling and clipping one triangle at a time, set-up for a
// vector of them at once, and then finding the blocks that each may touch.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_TRIANGLE_STAGES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_TRIANGLE_STAGES_H
#undef CANDYBAR_RASTER_TRIANGLE_STAGES_H
#else
#define CANDYBAR_RASTER_TRIANGLE_STAGES_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "raster/clipper.h"
#include "raster/kernels.h"
#include "raster/simd/pixel_stages.h"
#include "raster/simd/vertex_stage.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

class TriangleStages {
public:
  explicit TriangleStages(const DrawJob& job)
      : job_(job), layer_(job.layer), queue_(job.queues.triangles) {
    if (job.state.culling == Culling::back) culledTurn_ = -frontTurn(job.state);
    if (job.state.culling == Culling::front) culledTurn_ = frontTurn(job.state);
  }

  // Returns how many blocks it has looked at.
  HWY_INLINE std::uint64_t draw(std::span<const std::uint32_t> indices) {
    const VertexRange vertices = job_.vertices;
    const int own = layer_.slotOffset;
    const int culledTurn = culledTurn_;
    int count = 0;
    for (std::size_t i = 0; i + 3 <= indices.size(); i += 3) {
      const std::uint32_t* index = &indices[i];
      if (!vertices.contains(index[0]) || !vertices.contains(index[1]) ||
          !vertices.contains(index[2])) [[unlikely]] {
        continue;
      }
      const Corners corners{vertices.vertex(index[0]), vertices.vertex(index[1]),
                            vertices.vertex(index[2])};
      const int a = integerAt(corners[0], slot::outcode + own);
      const int b = integerAt(corners[1], slot::outcode + own);
      const int c = integerAt(corners[2], slot::outcode + own);
      if ((a & b & c & outside::hidesTriangle) != 0) continue;
      if (((a | b | c) & outside::needsClipping) == 0) [[likely]] {
        count = enqueue(count, corners, own, culledTurn);
      } else if (((a | b | c) & outside::floatRange) == 0) {
        count = enqueueClipped(count, corners);
      }
      if (count == TriangleQueue::capacity) count = flush(count);
    }
    flush(count);
    return blocksSeen_;
  }

private:
  // Twice the area in square subpixels, which is positive for a clockwise triangle.
  static HWY_INLINE std::int64_t signedArea(const Corners& corners, int own) {
    const auto side = [&](int corner, int at) {
      return std::int64_t{integerAt(corners[corner], at + own)} - integerAt(corners[0], at + own);
    };
    return side(1, slot::screenX) * side(2, slot::screenY) -
           side(1, slot::screenY) * side(2, slot::screenX);
  }

  static HWY_INLINE int turnOf(std::int64_t area) { return static_cast<int>(area >> 63) | 1; }

  // This and the next two take the queue's length, and return the new one. A culled triangle is
  // written too, since a branch would be unpredictable.
  HWY_INLINE int enqueue(int count, const Corners& corners, int own, int culledTurn) {
    const std::int64_t area = signedArea(corners, own);
    TriangleQueue& queue = queue_;
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      queue.corners[count][i] = corners[i];
      queue.x[i][count] = integerAt(corners[i], slot::screenX + own);
      queue.y[i][count] = integerAt(corners[i], slot::screenY + own);
      queue.z[i][count] = corners[i][slot::depth];
    }
    queue.turn[count] = turnOf(area);
    return count + (static_cast<int>(area != 0) & static_cast<int>(turnOf(area) != culledTurn));
  }

  HWY_NOINLINE int enqueueClipped(int count, Corners corners) {
    if (polygonCount_ == Queues::polygonCapacity || count + vertexBatch > TriangleQueue::capacity) {
      count = flush(count);
    }
    float* polygon = &job_.queues.polygons[polygonCount_ * slot::nextBatch];
    const int size = clipTriangle(layer_, corners, job_.state.flatShading, polygon);
    project(layer_, polygon, size);

    // Rounding can turn a sliver of the fan over, so the whole polygon decides which way it faces.
    const int own = layer_.slotOffset;
    std::int64_t area = 0;
    for (int i = 2; i < size; ++i) area += signedArea({polygon, polygon + i - 1, polygon + i}, own);
    blocksSeen_ += blocksPerClip;
    if (area == 0 || turnOf(area) == culledTurn_) return count;
    for (int i = 2; i < size; ++i) {
      count = enqueue(count, {polygon, polygon + i - 1, polygon + i}, own, -turnOf(area));
    }
    ++polygonCount_;
    return count;
  }

  HWY_NOINLINE int flush(int count) {
    for (int first = 0; first < count; first += lanes) setUp(first);
    int blocks = 0;
    for (int triangle = 0; triangle < count; ++triangle) {
      const int width = queue_.right[triangle] - queue_.left[triangle];
      const int height = queue_.bottom[triangle] - queue_.top[triangle];
      blocks = std::max(width, height) <= blockSide ? addSmall(blocks, triangle, width, height)
                                                    : addLarge(blocks, triangle);
      if (blocks >= FragmentQueue::blocks) blocks = drawBlocks(blocks);
    }
    if (blocks > 0) drawBlocks(blocks);
    polygonCount_ = 0;
    return 0;
  }

  HWY_INLINE void setUp(int first) {
    const int bits = layer_.subpixelBits;
    const Ints fraction = ints((1 << bits) - 1);
    const Ints turn = hn::Load(di, &queue_.turn[first]);
    Ints sum = ints(0);
    for (int edge = 0; edge < 3; ++edge) {
      const Ints x = hn::Load(di, &queue_.x[(edge + 1) % 3][first]);
      const Ints y = hn::Load(di, &queue_.y[(edge + 1) % 3][first]);
      const Ints stepX = (y - hn::Load(di, &queue_.y[(edge + 2) % 3][first])) * turn;
      const Ints stepY = (hn::Load(di, &queue_.x[(edge + 2) % 3][first]) - x) * turn;
      // A pixel's centre on the edge is inside only if that is a left edge or a top one.
      const Ints inwards = hn::IfThenElse(stepX == ints(0), stepY, stepX);
      const Ints bias = hn::BroadcastSignBit(inwards);
      // Centres are a whole pixel apart, so the function can be divided by that and keep its sign.
      const Ints value =
          hn::ShiftRightSame(bias - stepX * (x & fraction) - stepY * (y & fraction), bits) -
          stepX * hn::ShiftRightSame(x, bits) - stepY * hn::ShiftRightSame(y, bits);
      hn::Store(value, di, &queue_.edge[edge][first]);
      hn::Store(stepX, di, &queue_.stepX[edge][first]);
      hn::Store(stepY, di, &queue_.stepY[edge][first]);
      sum = sum + value;
    }
    if (layer_.depth != nullptr) setUpDepth(first, hn::ConvertTo(df, sum) + floats(1.5F));

    const Rect area = layer_.scissor;
    const Extent across = extentOf(queue_.x, first, area.x, area.right() - 1);
    const Extent down = extentOf(queue_.y, first, area.y, area.bottom() - 1);
    const auto isEmpty = hn::Or(across.first > across.last, down.first > down.last);
    const Ints toBlock = ints(-blockSide);
    const Ints left = across.first & toBlock;
    const Ints top = down.first & toBlock;
    hn::Store(left, di, &queue_.left[first]);
    hn::Store(top, di, &queue_.top[first]);
    hn::Store(hn::IfThenElse(isEmpty, left - ints(1), across.last & toBlock), di,
              &queue_.right[first]);
    hn::Store(hn::IfThenElse(isEmpty, top - ints(1), down.last & toBlock), di,
              &queue_.bottom[first]);
  }

  // The first and last pixels whose centres lie between the corners, and within a range.
  struct Extent {
    Ints first;
    Ints last;
  };

  HWY_INLINE Extent extentOf(const TriangleQueue::EachThrice<std::int32_t>& corners, int first,
                             int least, int most) const {
    const int bits = layer_.subpixelBits;
    const Ints a = hn::Load(di, &corners[0][first]);
    const Ints b = hn::Load(di, &corners[1][first]);
    const Ints c = hn::Load(di, &corners[2][first]);
    const Ints low = hn::Min(hn::Min(a, b), c) + ints((1 << bits) - 1);
    const Ints high = hn::Max(hn::Max(a, b), c);
    return {hn::Max(hn::ShiftRightSame(low, bits), ints(least)),
            hn::Min(hn::ShiftRightSame(high, bits), ints(most))};
  }

  // `total` is the sum of the edge functions, each with the half that rounding took from it.
  HWY_INLINE void setUpDepth(int first, Floats total) {
    const Floats z = hn::Load(df, &queue_.z[0][first]);
    const Floats second = (hn::Load(df, &queue_.z[1][first]) - z) / total;
    const Floats third = (hn::Load(df, &queue_.z[2][first]) - z) / total;
    const Floats slope = hn::Max(depthSlope(queue_.stepX, first, second, third),
                                 depthSlope(queue_.stepY, first, second, third));
    const float factor = raster::bounded(job_.state.depthOffsetFactor) * layer_.magnification;
    const float units = raster::bounded(job_.state.depthOffsetUnits) / 65536;
    const Floats offset = slope * floats(factor) + floats(units);
    hn::Store(z + ((second + third) * floats(0.5F) + offset), df, &queue_.depth[0][first]);
    hn::Store(second, df, &queue_.depth[1][first]);
    hn::Store(third, df, &queue_.depth[2][first]);
  }

  static HWY_INLINE Floats depthSlope(const TriangleQueue::EachThrice<std::int32_t>& steps,
                                      int first, Floats second, Floats third) {
    return hn::Abs(hn::ConvertTo(df, hn::Load(di, &steps[1][first])) * second +
                   hn::ConvertTo(df, hn::Load(di, &steps[2][first])) * third);
  }

  // These three take the number of queued blocks, and return the new one.

  // For up to two blocks each way, without a branch.
  HWY_INLINE int addSmall(int count, int triangle, int width, int height) {
    Stamp* blocks = job_.queues.blocks.data();
    const int x = queue_.left[triangle];
    const int y = queue_.top[triangle];
    const int isWide = width > 0 ? 1 : 0;
    const int isTall = height > 0 ? 1 : 0;
    blocks[count] = {triangle, x, y};
    count += width >= 0 ? 1 : 0;
    blocks[count] = {triangle, x + blockSide, y};
    count += isWide;
    blocks[count] = {triangle, x, y + blockSide};
    count += isTall;
    blocks[count] = {triangle, x + blockSide, y + blockSide};
    return count + (isWide & isTall);
  }

  HWY_INLINE int addLarge(int count, int triangle) {
    const int left = queue_.left[triangle];
    const int top = queue_.top[triangle];
    const double width = queue_.right[triangle] - left;

    // For each edge, the column where it lets a row of blocks begin or end, and its drift per row.
    struct Bound {
      double column;
      double drift;
    };
    std::array<Bound, 3> starts;
    std::array<Bound, 3> ends;
    for (int edge = 0; edge < 3; ++edge) {
      const int stepX = queue_.stepX[edge][triangle];
      const int stepY = queue_.stepY[edge][triangle];
      const auto atCorner = static_cast<int>(static_cast<unsigned>(queue_.edge[edge][triangle]) +
                                             static_cast<unsigned>(stepX) * left +
                                             static_cast<unsigned>(stepY) * top);
      const double inBestRow = atCorner + (blockSide - 1.0) * std::max(stepY, 0);
      const double scale = -1.0 / (stepX == 0 ? 1 : stepX);
      const Bound bound{inBestRow * scale + 0.5, stepY * scale * blockSide};
      starts[edge] = stepX > 0 ? bound : Bound{0, 0};
      ends[edge] = stepX < 0 ? bound : Bound{width, 0};
    }

    Stamp* blocks = job_.queues.blocks.data();
    const int rows = (queue_.bottom[triangle] - top) / blockSide + 1;
    blocksSeen_ += rows / 4;  // A sliver's rows take time even where they are empty.
    for (int row = 0; row < rows; ++row) {
      double start = 0;
      double end = width;
#pragma GCC unroll 3
      for (int edge = 0; edge < 3; ++edge) {
        start = std::max(start, starts[edge].column + starts[edge].drift * row);
        end = std::min(end, ends[edge].column + ends[edge].drift * row);
      }
      const int last = left + static_cast<int>(std::max(end, -1.0));
      const int first = left + (static_cast<int>(std::min(start, width + blockSide)) & -blockSide);
      for (int x = first; x <= last; x += blockSide) {
        blocks[count++] = {triangle, x, top + row * blockSide};
        if (count == FragmentQueue::blocks) count = drawBlocks(count);
      }
    }
    return count;
  }

  HWY_INLINE int drawBlocks(int count) {
    blocksSeen_ += count;
    drawQueuedBlocks(job_, count);
    return 0;
  }

  // Clipping a triangle takes about as long as drawing this many.
  static constexpr int blocksPerClip = 8;

  const DrawJob& job_;
  const Layer& layer_;
  TriangleQueue& queue_;
  int culledTurn_ = 0;
  int polygonCount_ = 0;
  std::uint64_t blocksSeen_ = 0;
};

inline std::uint64_t drawTriangles(const DrawJob& job, std::span<const std::uint32_t> indices) {
  return TriangleStages(job).draw(indices);
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
