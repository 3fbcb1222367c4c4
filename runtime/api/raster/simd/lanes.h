// Vectors, and arithmetic on them that every processor rounds alike. Processors disagree on Min,
// Max and conversions when given NaN, so such a value must first go through one of the limits here.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_LANES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_LANES_H
#undef CANDYBAR_RASTER_LANES_H
#else
#define CANDYBAR_RASTER_LANES_H
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "raster/vertex_store.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, vertexBatch> df;
constexpr hn::CappedTag<std::int32_t, vertexBatch> di;
constexpr hn::CappedTag<Argb, vertexBatch> du;
constexpr int lanes = hn::MaxLanes(df);

using Floats = decltype(hn::Zero(df));
using Ints = decltype(hn::Zero(di));
using Colors = decltype(hn::Zero(du));

HWY_INLINE Floats floats(float value) {
  return hn::Set(df, value);
}

HWY_INLINE Ints ints(std::int32_t value) {
  return hn::Set(di, value);
}

HWY_INLINE Colors colors(Argb value) {
  return hn::Set(du, value);
}

// These three give 0 for NaN.

HWY_INLINE Floats positivePart(Floats value) {
  return hn::IfThenElseZero(value > floats(0), value);
}

HWY_INLINE Floats limitedTo(Floats value, float most) {
  return hn::Min(positivePart(value), floats(most));
}

HWY_INLINE Floats bounded(Floats value) {
  return hn::IfThenElseZero(hn::Abs(value) < floats(floatLimit), value);
}

template <class V>
HWY_INLINE V clamped(V value, V least, V most) {
  return hn::Min(hn::Max(value, least), most);
}

// For values within 2²² of 0. The sum has no bits left for a fraction.
HWY_INLINE Ints rounded(Floats value) {
  const Floats shift = floats(0x1.8p23F);
  return hn::BitCast(di, value + shift) - hn::BitCast(di, shift);
}

// For exponents up to 0. The relative error is below 1e-4.
HWY_INLINE Floats twoToThe(Floats exponent) {
  const Floats limited = hn::Max(exponent, floats(-100));
  const Ints whole = rounded(limited);
  const Floats x = (limited - hn::ConvertTo(df, whole)) * floats(0.69314718F);
  Floats sum = floats(1.0F / 6) + x * floats(1.0F / 24);
  sum = floats(0.5F) + x * sum;
  sum = floats(1) + x * sum;
  sum = floats(1) + x * sum;
  return hn::BitCast(df, hn::BitCast(di, sum) + hn::ShiftLeft<23>(whole));
}

// The base is cut to the range from 0 to 1. The exponent must be finite and not negative.
HWY_INLINE Floats raised(Floats base, float exponent) {
  const Ints bits = hn::BitCast(di, hn::Max(limitedTo(base, 1), floats(1e-30F)));
  const Ints doublings = hn::ShiftRight<23>(bits - hn::BitCast(di, floats(0.70710678F)));
  const Floats rest = hn::BitCast(df, bits - hn::ShiftLeft<23>(doublings));
  const Floats x = (rest - floats(1)) / (rest + floats(1));
  const Floats series = floats(1) + x * x * (floats(1.0F / 3) + x * x * floats(0.2F));
  const Floats logarithm = hn::ConvertTo(df, doublings) + x * series * floats(2.88539008F);
  return twoToThe(logarithm * floats(exponent));
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
