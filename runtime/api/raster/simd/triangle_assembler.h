// Assembles triangles from indices, culls and clips them, and queues them for the later stages.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_TRIANGLE_ASSEMBLER_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_TRIANGLE_ASSEMBLER_H
#undef CANDYBAR_RASTER_TRIANGLE_ASSEMBLER_H
#else
#define CANDYBAR_RASTER_TRIANGLE_ASSEMBLER_H
#endif

#include <hwy/highway.h>

#include <cstdint>
#include <span>

#include "raster/clipper.h"
#include "raster/kernels.h"
#include "raster/simd/block_walker.h"
#include "raster/simd/triangle_setup.h"
#include "raster/simd/vertex_stages.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

class TriangleAssembler {
public:
  explicit TriangleAssembler(const DrawJob& job)
      : job_(job), layer_(job.layer), queue_(job.queues.triangles) {
    if (job.state.culling == Culling::back) culledTurn_ = -frontTurn(job.state);
    if (job.state.culling == Culling::front) culledTurn_ = frontTurn(job.state);
  }

  // Returns how many blocks it has looked at.
  HWY_INLINE std::uint64_t draw(std::span<const std::uint32_t> indices) {
    const VertexRange vertices = job_.vertices;
    const int offset = layer_.slotOffset;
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
      const int a = integerAt(corners[0], slot::outcode + offset);
      const int b = integerAt(corners[1], slot::outcode + offset);
      const int c = integerAt(corners[2], slot::outcode + offset);
      if ((a & b & c & outside::hidesTriangle) != 0) continue;
      if (((a | b | c) & outside::needsClipping) == 0) [[likely]] {
        count = enqueue(count, corners, offset, culledTurn);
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
  static HWY_INLINE std::int64_t signedArea(const Corners& corners, int offset) {
    const auto side = [&](int corner, int at) {
      return std::int64_t{integerAt(corners[corner], at + offset)} -
             integerAt(corners[0], at + offset);
    };
    return side(1, slot::screenX) * side(2, slot::screenY) -
           side(1, slot::screenY) * side(2, slot::screenX);
  }

  static HWY_INLINE int turnOf(std::int64_t area) { return static_cast<int>(area >> 63) | 1; }

  // This and the next two take the queue's length, and return the new one. A culled triangle is
  // written too, since a branch would be unpredictable.
  HWY_INLINE int enqueue(int count, const Corners& corners, int offset, int culledTurn) {
    const std::int64_t area = signedArea(corners, offset);
    TriangleQueue& queue = queue_;
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      queue.corners[count][i] = corners[i];
      queue.x[i][count] = integerAt(corners[i], slot::screenX + offset);
      queue.y[i][count] = integerAt(corners[i], slot::screenY + offset);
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
    const int offset = layer_.slotOffset;
    std::int64_t area = 0;
    for (int i = 2; i < size; ++i) {
      area += signedArea({polygon, polygon + i - 1, polygon + i}, offset);
    }
    blocksSeen_ += blocksPerClip;
    if (area == 0 || turnOf(area) == culledTurn_) return count;
    for (int i = 2; i < size; ++i) {
      count = enqueue(count, {polygon, polygon + i - 1, polygon + i}, offset, -turnOf(area));
    }
    ++polygonCount_;
    return count;
  }

  HWY_NOINLINE int flush(int count) {
    setUpTriangles(job_, count);
    blocksSeen_ += BlockWalker(job_).walk(count);
    polygonCount_ = 0;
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
  return TriangleAssembler(job).draw(indices);
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
