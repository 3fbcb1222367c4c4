// How the pixel stages read and write the queue of fragments.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_FRAGMENTS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_FRAGMENTS_H
#undef CANDYBAR_RASTER_FRAGMENTS_H
#else
#define CANDYBAR_RASTER_FRAGMENTS_H
#endif

#include <hwy/highway.h>

#include "raster/queues.h"
#include "raster/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

// One stamp's vector in one of the queue's arrays.

template <class T>
HWY_INLINE auto get(const FragmentQueue::Each<T>& values, std::size_t stamp) {
  return hn::Load(hn::CappedTag<T, lanes>(), values.data() + stamp * lanes);
}

template <class T, class V>
HWY_INLINE void put(FragmentQueue::Each<T>& values, std::size_t stamp, V vector) {
  hn::Store(vector, hn::CappedTag<T, lanes>(), values.data() + stamp * lanes);
}

HWY_INLINE std::size_t triangleOf(const Queues& queues, std::size_t stamp) {
  return queues.fragments.stamps[stamp].triangle;
}

HWY_INLINE Corners cornersOf(const Queues& queues, std::size_t stamp) {
  return queues.triangles.corners[triangleOf(queues, stamp)];
}

// How much the second and third corners count for each pixel of a stamp.
struct Weights {
  Floats second;
  Floats third;
};

HWY_INLINE Weights weightsOf(const Queues& queues, std::size_t stamp) {
  return {get(queues.fragments.weights[1], stamp), get(queues.fragments.weights[2], stamp)};
}

// How far the value in a slot is from the first corner's.
HWY_INLINE Floats change(const Corners& corners, std::ptrdiff_t at, const Weights& weights) {
  const Floats first = floats(corners[0][at]);
  return weights.second * (floats(corners[1][at]) - first) +
         weights.third * (floats(corners[2][at]) - first);
}

HWY_INLINE Floats interpolate(const Corners& corners, std::ptrdiff_t at, const Weights& weights) {
  return floats(corners[0][at]) + change(corners, at, weights);
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
