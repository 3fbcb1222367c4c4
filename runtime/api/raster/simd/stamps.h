// A vector holds a whole block of pixels, or some of its rows, or one pixel.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_STAMPS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_STAMPS_H
#undef CANDYBAR_RASTER_STAMPS_H
#else
#define CANDYBAR_RASTER_STAMPS_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "raster/kernels.h"
#include "raster/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

constexpr int stampWidth = std::min(lanes, blockSide);
constexpr int stampHeight = lanes / stampWidth;

// The column and the row of each lane's pixel, in a stamp that begins at `first`.

HWY_INLINE Ints columnsFrom(int first) {
  return ints(first) + (hn::Iota(di, 0) & ints(blockSide - 1));
}

HWY_INLINE Ints rowsFrom(int first) {
  return ints(first) + hn::ShiftRight<2>(hn::Iota(di, 0));
}

// Negative for the pixels outside the area.
HWY_INLINE Ints marginWithin(const Rect& area, Ints x, Ints y) {
  return (x - ints(area.x)) | (ints(area.x + area.width - 1) - x) | (y - ints(area.y)) |
         (ints(area.y + area.height - 1) - y);
}

template <class V>
HWY_INLINE int leastOfCorners(V values) {
  if constexpr (stampHeight > 1) values = hn::Min(values, hn::Reverse(di, values));
  if constexpr (stampWidth > 1) values = hn::Min(values, Shuffle0123(values));
  return hn::GetLane(values);
}

// Highway has no Combine or UpperHalf for one lane, so they are looked up only where they are used.

template <int count = lanes>
HWY_INLINE auto loadStamp(const Argb* first, [[maybe_unused]] std::ptrdiff_t stride) {
  const hn::CappedTag<Argb, count> d;
  if constexpr (count > blockSide) {
    const Argb* lower = first + count / 2 / blockSide * stride;
    return Combine(d, loadStamp<count / 2>(lower, stride), loadStamp<count / 2>(first, stride));
  } else {
    return hn::LoadU(d, first);
  }
}

template <int count = lanes, class V>
HWY_INLINE void storeStamp(V pixels, Argb* first, [[maybe_unused]] std::ptrdiff_t stride) {
  if constexpr (count > blockSide) {
    const hn::CappedTag<Argb, count / 2> half;
    storeStamp<count / 2>(LowerHalf(half, pixels), first, stride);
    storeStamp<count / 2>(UpperHalf(half, pixels), first + count / 2 / blockSide * stride, stride);
  } else {
    hn::StoreU(pixels, hn::CappedTag<Argb, count>(), first);
  }
}

inline void clearDepth(const Layer& layer) {
  const Rect area = layer.scissor;
  const bool cutsBlocks = layer.cutsBlocks;
  const int count = blocksAlong(area.right()) * blockPixels;
  for (int top = 0; top < area.bottom(); top += blockSide) {
    Depth* band = layer.depthAt(0, top);
    for (int i = 0; i < count; i += lanes) {
      Floats depth = floats(clearedDepth);
      if (cutsBlocks) {
        const Ints x = columnsFrom(i / blockPixels * blockSide + i % blockSide);
        const Ints y = rowsFrom(top + i % blockPixels / blockSide);
        const auto isOutside = hn::RebindMask(df, marginWithin(area, x, y) < ints(0));
        depth = hn::IfThenElse(isOutside, hn::LoadU(df, band + i), depth);
      }
      hn::StoreU(depth, df, band + i);
    }
  }
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
