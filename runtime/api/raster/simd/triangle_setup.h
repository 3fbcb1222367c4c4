// Works out the edge functions, depths and bounds of a vector of queued triangles at once.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_TRIANGLE_SETUP_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_TRIANGLE_SETUP_H
#undef CANDYBAR_RASTER_TRIANGLE_SETUP_H
#else
#define CANDYBAR_RASTER_TRIANGLE_SETUP_H
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "raster/kernels.h"
#include "raster/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

// Returns the sum of the three functions, which is the same at every pixel.
HWY_INLINE Ints setUpEdges(TriangleQueue& queue, int first, int bits) {
  const Ints fraction = ints((1 << bits) - 1);
  const Ints turn = hn::Load(di, &queue.turn[first]);
  Ints sum = ints(0);
  for (int edge = 0; edge < 3; ++edge) {
    const Ints x = hn::Load(di, &queue.x[(edge + 1) % 3][first]);
    const Ints y = hn::Load(di, &queue.y[(edge + 1) % 3][first]);
    const Ints stepX = (y - hn::Load(di, &queue.y[(edge + 2) % 3][first])) * turn;
    const Ints stepY = (hn::Load(di, &queue.x[(edge + 2) % 3][first]) - x) * turn;
    // A pixel's centre on the edge is inside only if that is a left edge or a top one.
    const Ints inwards = hn::IfThenElse(stepX == ints(0), stepY, stepX);
    const Ints bias = hn::BroadcastSignBit(inwards);
    // Centres are a whole pixel apart, so the function can be divided by that and keep its sign.
    const Ints value =
        hn::ShiftRightSame(bias - stepX * (x & fraction) - stepY * (y & fraction), bits) -
        stepX * hn::ShiftRightSame(x, bits) - stepY * hn::ShiftRightSame(y, bits);
    hn::Store(value, di, &queue.edge[edge][first]);
    hn::Store(stepX, di, &queue.stepX[edge][first]);
    hn::Store(stepY, di, &queue.stepY[edge][first]);
    sum = sum + value;
  }
  return sum;
}

HWY_INLINE Floats depthSlope(const TriangleQueue::EachThrice<std::int32_t>& steps, int first,
                             Floats second, Floats third) {
  return hn::Abs(hn::ConvertTo(df, hn::Load(di, &steps[1][first])) * second +
                 hn::ConvertTo(df, hn::Load(di, &steps[2][first])) * third);
}

// `total` is the sum of the edge functions, each with the half that rounding took from it.
HWY_INLINE void setUpDepth(const DrawJob& job, int first, Floats total) {
  TriangleQueue& queue = job.queues.triangles;
  const Floats z = hn::Load(df, &queue.z[0][first]);
  const Floats second = (hn::Load(df, &queue.z[1][first]) - z) / total;
  const Floats third = (hn::Load(df, &queue.z[2][first]) - z) / total;
  const Floats slope = hn::Max(depthSlope(queue.stepX, first, second, third),
                               depthSlope(queue.stepY, first, second, third));
  const float factor = raster::bounded(job.state.depthOffsetFactor) * job.layer.magnification;
  const float units = raster::bounded(job.state.depthOffsetUnits) / 65536;
  const Floats offset = slope * floats(factor) + floats(units);
  hn::Store(z + ((second + third) * floats(0.5F) + offset), df, &queue.depth[0][first]);
  hn::Store(second, df, &queue.depth[1][first]);
  hn::Store(third, df, &queue.depth[2][first]);
}

// The first and last pixels whose centres lie between the corners, and within a range.
struct Extent {
  Ints first;
  Ints last;
};

HWY_INLINE Extent extentOf(const TriangleQueue::EachThrice<std::int32_t>& corners, int first,
                           int bits, int least, int most) {
  const Ints a = hn::Load(di, &corners[0][first]);
  const Ints b = hn::Load(di, &corners[1][first]);
  const Ints c = hn::Load(di, &corners[2][first]);
  const Ints low = hn::Min(hn::Min(a, b), c) + ints((1 << bits) - 1);
  const Ints high = hn::Max(hn::Max(a, b), c);
  return {hn::Max(hn::ShiftRightSame(low, bits), ints(least)),
          hn::Min(hn::ShiftRightSame(high, bits), ints(most))};
}

HWY_INLINE void setUpBounds(TriangleQueue& queue, int first, int bits, const Rect& area) {
  const Extent across = extentOf(queue.x, first, bits, area.x, area.right() - 1);
  const Extent down = extentOf(queue.y, first, bits, area.y, area.bottom() - 1);
  const auto isEmpty = hn::Or(across.first > across.last, down.first > down.last);
  const Ints toBlock = ints(-blockSide);
  const Ints left = across.first & toBlock;
  const Ints top = down.first & toBlock;
  hn::Store(left, di, &queue.left[first]);
  hn::Store(top, di, &queue.top[first]);
  hn::Store(hn::IfThenElse(isEmpty, left - ints(1), across.last & toBlock), di,
            &queue.right[first]);
  hn::Store(hn::IfThenElse(isEmpty, top - ints(1), down.last & toBlock), di, &queue.bottom[first]);
}

HWY_INLINE void setUpTriangles(const DrawJob& job, int count) {
  const Layer& layer = job.layer;
  for (int first = 0; first < count; first += lanes) {
    const Ints sum = setUpEdges(job.queues.triangles, first, layer.subpixelBits);
    if (layer.depth != nullptr) setUpDepth(job, first, hn::ConvertTo(df, sum) + floats(1.5F));
    setUpBounds(job.queues.triangles, first, layer.subpixelBits, layer.scissor);
  }
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
