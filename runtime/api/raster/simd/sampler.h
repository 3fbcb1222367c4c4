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
#include "raster/simd/stamps.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

// In 256ths of a texel, from 0 to the whole width and height.
struct TexelPlace {
  Ints x;
  Ints y;
};

// Reads one level of a texture.
class LevelSampler {
public:
  HWY_INLINE LevelSampler(const Texture& texture, const Texels& level)
      : texels_(level.origin),
        stride_(level.stride),
        across_{std::min(level.size.width, maxTextureSide), texture.wrapS == Wrap::repeat},
        down_{std::min(level.size.height, maxTextureSide), texture.wrapT == Wrap::repeat} {}

  // The coordinates must be finite.
  HWY_INLINE TexelPlace locate(Floats s, Floats t) const {
    return {across_.position(s), down_.position(t)};
  }

  HWY_INLINE Colors filtered(Filter filter, const TexelPlace& place) const {
    return filter == Filter::nearest ? nearest(place) : linear(place);
  }

private:
  struct Side {
    int length;
    bool repeats;

    // Rounding keeps a coordinate that should lie on the border of two texels from falling now to
    // one side and now to the other.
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

  // Where a texture is magnified, all texels of a stamp lie in a window of the stamp's own size.
  // Loading that and shuffling it is several times as quick as a gather.
  struct Window {
    const Argb* first;  // Null if there is no such window.
    Ints lanes;         // Which of its texels each pixel wants.
  };

  // The texture also has a column to the window's right, and a row below it.
  HWY_INLINE Window windowAround(Ints x, Ints y) const {
    if constexpr (stampWidth < blockSide) return {nullptr, x};
    const int left = std::min(leastOfCorners(x), across_.length - stampWidth - 1);
    const int top = std::min(leastOfCorners(y), down_.length - stampHeight - 1);
    const Ints column = x - ints(left);
    const Ints row = y - ints(top);
    const Ints excess = (column & ints(-stampWidth)) | (row & ints(-stampHeight));
    if ((left | top) < 0 || !hn::AllTrue(di, excess == ints(0))) return {nullptr, x};
    return {texels_ + top * stride_ + left, hn::ShiftLeft<2>(row) + column};
  }

  HWY_INLINE Colors pick(const Window& window, int offset) const {
    return hn::TableLookupLanes(loadStamp(window.first + offset, stride_),
                                hn::IndicesFromVec(du, window.lanes));
  }

  HWY_INLINE Colors gather(Ints offsets) const { return hn::GatherIndex(du, texels_, offsets); }

  HWY_INLINE Colors nearest(const TexelPlace& place) const {
    const Ints x = across_.belowEnd(hn::ShiftRight<8>(place.x));
    const Ints y = down_.belowEnd(hn::ShiftRight<8>(place.y));
    return gather(y * ints(stride_) + x);
  }

  HWY_INLINE Colors linear(const TexelPlace& place) const {
    const TexelPlace fromCentre{place.x - ints(wholeWeight / 2), place.y - ints(wholeWeight / 2)};
    const Ints x = hn::ShiftRight<8>(fromCentre.x);
    const Ints y = hn::ShiftRight<8>(fromCentre.y);
    if (const Window window = windowAround(x, y); window.first != nullptr) {
      return between(fromCentre, pick(window, 0), pick(window, 1), pick(window, stride_),
                     pick(window, stride_ + 1));
    }
    const Ints left = across_.fromStart(x);
    const Ints right = across_.belowEnd(x + ints(1));
    const Ints upper = down_.fromStart(y) * ints(stride_);
    const Ints lower = down_.belowEnd(y + ints(1)) * ints(stride_);
    return between(fromCentre, gather(upper + left), gather(upper + right), gather(lower + left),
                   gather(lower + right));
  }

  static HWY_INLINE Colors between(const TexelPlace& place, Colors upperLeft, Colors upperRight,
                                   Colors lowerLeft, Colors lowerRight) {
    const Ints toRight = place.x & ints(wholeWeight - 1);
    const Ints toLower = place.y & ints(wholeWeight - 1);
    const Ints toBoth = hn::ShiftRight<8>(toRight * toLower + ints(wholeWeight / 2));
    return WeightedSum()
        .add(upperLeft, ints(wholeWeight) - toRight - toLower + toBoth)
        .add(upperRight, toRight - toBoth)
        .add(lowerLeft, toLower - toBoth)
        .add(lowerRight, toBoth)
        .color();
  }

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

    // The pixels of a stamp seldom need more than two levels between them.
    const int least = hn::GetLane(hn::MinOfLanes(di, detail));
    const int most = hn::GetLane(hn::MaxOfLanes(di, detail));
    WeightedSum sum;
    for (int level = least / wholeWeight; level * wholeWeight < most + wholeWeight; ++level) {
      const Ints distance = hn::Abs(detail - ints(level * wholeWeight));
      const LevelSampler sampler(texture_, levels_[level]);
      sum.add(sampler.filtered(texture_.filter, sampler.locate(s, t)),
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
