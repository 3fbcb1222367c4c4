// Reading textures: wrapping, filtering and mipmaps.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_SAMPLER_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_SAMPLER_H
#undef CANDYBAR_RASTER_SAMPLER_H
#else
#define CANDYBAR_RASTER_SAMPLER_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>

#include "raster/simd/color_math.h"
#include "raster/simd/patches.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

// Reads one level of a texture. Coordinates must be finite.
class LevelSampler {
public:
  HWY_INLINE LevelSampler(const Texture& texture, const Texels& level)
      : texels_(level.origin),
        stride_(level.stride),
        across_{std::min(level.size.width, maxTextureSide), texture.wrapS == Wrap::repeat},
        down_{std::min(level.size.height, maxTextureSide), texture.wrapT == Wrap::repeat} {}

  HWY_INLINE Colors nearest(Floats s, Floats t) const {
    const Ints x = across_.belowEnd(hn::ShiftRight<8>(across_.position(s)));
    const Ints y = down_.belowEnd(hn::ShiftRight<8>(down_.position(t)));
    return fetch(y * ints(stride_) + x);
  }

  HWY_INLINE Colors linear(Floats s, Floats t) const {
    const Ints fromCentreX = across_.position(s) - ints(wholeWeight / 2);
    const Ints fromCentreY = down_.position(t) - ints(wholeWeight / 2);
    const Ints x = hn::ShiftRight<8>(fromCentreX);
    const Ints y = hn::ShiftRight<8>(fromCentreY);
    const Ints left = across_.fromStart(x);
    const Ints right = across_.belowEnd(x + ints(1));
    const Ints upper = down_.fromStart(y) * ints(stride_);
    const Ints lower = down_.belowEnd(y + ints(1)) * ints(stride_);

    const Ints toRight = fromCentreX & ints(wholeWeight - 1);
    const Ints toLower = fromCentreY & ints(wholeWeight - 1);
    const Ints toBoth = hn::ShiftRight<8>(toRight * toLower + ints(wholeWeight / 2));
    return WeightedSum()
        .add(fetch(upper + left), ints(wholeWeight) - toRight - toLower + toBoth)
        .add(fetch(upper + right), toRight - toBoth)
        .add(fetch(lower + left), toLower - toBoth)
        .add(fetch(lower + right), toBoth)
        .color();
  }

  HWY_INLINE Colors filtered(Filter filter, Floats s, Floats t) const {
    return filter == Filter::nearest ? nearest(s, t) : linear(s, t);
  }

private:
  struct Side {
    int length;
    bool repeats;

    // In 256ths of a texel, from 0 to the whole length. Rounding keeps a coordinate that should lie
    // on the border of two texels from falling now to one side and now to the other.
    HWY_INLINE Ints position(Floats coordinate) const {
      const Floats share =
          repeats ? coordinate - hn::Floor(coordinate) : clamped(coordinate, floats(0), floats(1));
      return rounded(share * floats(length * wholeWeight));
    }

    // These wrap an index that may be one too low, or one too high.

    HWY_INLINE Ints fromStart(Ints index) const {
      return hn::IfThenElse(index < ints(0), ints(repeats ? length - 1 : 0), index);
    }

    HWY_INLINE Ints belowEnd(Ints index) const {
      return hn::IfThenElse(index == ints(length), ints(repeats ? 0 : length - 1), index);
    }
  };

  HWY_INLINE Colors fetch(Ints offsets) const { return hn::GatherIndex(du, texels_, offsets); }

  const Argb* texels_;
  int stride_;
  Side across_;
  Side down_;
};

class MipmapSampler {
public:
  static bool suits(const Texture& texture) {
    const Size size = texture.texels.size;
    return texture.levelFilter != LevelFilter::baseLevel &&
           std::max(size.width, size.height) <= maxTextureSide &&
           texture.mipmaps.size() >= mipmapCount(size);
  }

  explicit MipmapSampler(const Texture& texture) : texture_(texture) {
    levels_[0] = texture.texels;
    const Argb* next = texture.mipmaps.data();
    for (Size size = texture.texels.size; size != Size{1, 1}; next += size.area()) {
      size = nextLevelSize(size);
      levels_[++lastLevel_] = {next, size.width, size};
    }
  }

  // `squaredStep` is of the distance between neighbouring pixels, in the base level's texels.
  HWY_INLINE Colors sample(Floats s, Floats t, Floats squaredStep) const {
    // A float's bits are close to its logarithm. This is the level in 256ths.
    const Ints bits = hn::BitCast(di, limitedTo(squaredStep, floatLimit));
    Ints detail = clamped(hn::ShiftRight<16>(bits - hn::BitCast(di, floats(1))), ints(0),
                          ints(lastLevel_ * wholeWeight));
    if (texture_.levelFilter == LevelFilter::nearest) {
      detail = (detail + ints(wholeWeight / 2)) & ints(-wholeWeight);
    }

    // The pixels of a patch seldom need more than two levels between them.
    const int least = hn::GetLane(hn::MinOfLanes(di, detail));
    const int most = hn::GetLane(hn::MaxOfLanes(di, detail));
    WeightedSum sum;
    for (int level = least / wholeWeight; level * wholeWeight < most + wholeWeight; ++level) {
      const Ints distance = hn::Abs(detail - ints(level * wholeWeight));
      sum.add(LevelSampler(texture_, levels_[level]).filtered(texture_.filter, s, t),
              hn::Max(ints(wholeWeight) - distance, ints(0)));
    }
    return sum.color();
  }

private:
  const Texture& texture_;
  std::array<Texels, std::bit_width(unsigned{maxTextureSide})> levels_;
  int lastLevel_ = 0;
};

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
