// Arithmetic on vectors of Argb pixels. A weight is a whole number of 256ths.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_COLOR_MATH_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_COLOR_MATH_H
#undef CANDYBAR_RASTER_COLOR_MATH_H
#else
#define CANDYBAR_RASTER_COLOR_MATH_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <cstdint>

#include "raster/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

constexpr int wholeWeight = 256;

// Each of these two leaves a byte free above each of two channels, so one product scales both.

HWY_INLINE Colors redAndBlue(Colors color) {
  return color & colors(0x00ff00ff);
}

HWY_INLINE Colors alphaAndGreen(Colors color) {
  return redAndBlue(hn::ShiftRight<8>(color));
}

HWY_INLINE Ints alphaOf(Colors color) {
  return hn::BitCast(di, hn::ShiftRight<24>(color));
}

HWY_INLINE Ints weightOf(Ints channel) {
  return channel + hn::ShiftRight<7>(channel);
}

// The bits of `chosen` where the mask has ones, and else those of `other`.
HWY_INLINE Colors merged(Colors mask, Colors chosen, Colors other) {
  return (mask & chosen) | hn::AndNot(mask, other);
}

HWY_INLINE Colors withAlphaOf(Colors alpha, Colors color) {
  return merged(colors(alphaMask), alpha, color);
}

// The weights must not add up to more than a whole.
class WeightedSum {
public:
  HWY_INLINE WeightedSum() : redBlue_(colors(0x00800080)), alphaGreen_(redBlue_) {}

  HWY_INLINE WeightedSum& add(Colors color, Ints weight) {
    redBlue_ = redBlue_ + redAndBlue(color) * hn::BitCast(du, weight);
    alphaGreen_ = alphaGreen_ + alphaAndGreen(color) * hn::BitCast(du, weight);
    return *this;
  }

  HWY_INLINE Colors color() const {
    return merged(colors(0xff00ff00), alphaGreen_, hn::ShiftRight<8>(redBlue_));
  }

private:
  Colors redBlue_;
  Colors alphaGreen_;
};

HWY_INLINE Colors scaled(Colors color, Ints weight) {
  return WeightedSum().add(color, weight).color();
}

HWY_INLINE Colors mixed(Colors from, Colors to, Ints weight) {
  return WeightedSum().add(from, ints(wholeWeight) - weight).add(to, weight).color();
}

// The rest work on each channel by itself. A product is divided by 255 and rounded.
#if HWY_TARGET == HWY_SCALAR

// A vector of one lane cannot be split into narrower ones.
template <class Operation>
HWY_INLINE Colors eachChannel(Colors a, Colors b, Operation operation) {
  Argb result = 0;
  for (const int shift : {0, 8, 16, 24}) {
    const int channel = operation(hn::GetLane(a) >> shift & 0xff, hn::GetLane(b) >> shift & 0xff);
    result |= static_cast<Argb>(std::clamp(channel, 0, 255)) << shift;
  }
  return colors(result);
}

HWY_INLINE Colors product(Colors a, Colors b) {
  return eachChannel(a, b, [](int x, int y) { return (x * y + 128) * 257 >> 16; });
}

HWY_INLINE Colors saturatedSum(Colors a, Colors b) {
  return eachChannel(a, b, [](int x, int y) { return x + y; });
}

HWY_INLINE Colors saturatedDifference(Colors a, Colors b) {
  return eachChannel(a, b, [](int x, int y) { return x - y; });
}

#else

constexpr hn::Repartition<std::uint8_t, hn::DFromV<Colors>> d8;
constexpr hn::Repartition<std::uint16_t, hn::DFromV<Colors>> d16;

HWY_INLINE Colors productOfPairs(Colors a, Colors b) {
  const auto whole = hn::BitCast(d16, a) * hn::BitCast(d16, b) + hn::Set(d16, 128);
  return hn::BitCast(du, hn::MulHigh(whole, hn::Set(d16, 257)));
}

HWY_INLINE Colors product(Colors a, Colors b) {
  return productOfPairs(redAndBlue(a), redAndBlue(b)) |
         hn::ShiftLeft<8>(productOfPairs(alphaAndGreen(a), alphaAndGreen(b)));
}

HWY_INLINE Colors saturatedSum(Colors a, Colors b) {
  return hn::BitCast(du, hn::SaturatedAdd(hn::BitCast(d8, a), hn::BitCast(d8, b)));
}

HWY_INLINE Colors saturatedDifference(Colors a, Colors b) {
  return hn::BitCast(du, hn::SaturatedSub(hn::BitCast(d8, a), hn::BitCast(d8, b)));
}

#endif

// Rounded down.
HWY_INLINE Colors average(Colors a, Colors b) {
  return (a & b) + (hn::ShiftRight<1>(a ^ b) & colors(0x7f7f7f7f));
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
