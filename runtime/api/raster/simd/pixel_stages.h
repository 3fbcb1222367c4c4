// From blocks of triangles to pixels. Each stage is one short loop over all queued patches, so the
// state is looked at once for many pixels, and no combination of modes needs code of its own.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_PIXEL_STAGES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_PIXEL_STAGES_H
#undef CANDYBAR_RASTER_PIXEL_STAGES_H
#else
#define CANDYBAR_RASTER_PIXEL_STAGES_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <numbers>
#include <span>

#include "raster/clipper.h"
#include "raster/kernels.h"
#include "raster/simd/color_math.h"
#include "raster/simd/patches.h"
#include "raster/simd/sampler.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

// The turn of a front face: see TriangleQueue.
constexpr int frontTurn(const DrawState& state) {
  return state.winding == Winding::clockwise ? 1 : -1;
}

HWY_INLINE Colors applyTexel(TextureFunction function, Channels channels, Colors blendColor,
                             Colors color, Colors texel) {
  if (function == TextureFunction::decal) {
    if (channels == Channels::alpha) return color;
    if (channels == Channels::color) return withAlphaOf(color, texel);
    return withAlphaOf(color, mixed(color, texel, weightOf(alphaOf(texel))));
  }
  Colors result = function == TextureFunction::replace ? texel : product(color, texel);
  if (function == TextureFunction::add) {
    result = withAlphaOf(result, saturatedSum(color, texel));
  } else if (function == TextureFunction::blend) {
    const Colors sum = saturatedSum(product(color, hn::Not(texel)), product(blendColor, texel));
    result = withAlphaOf(result, sum);
  }
  if (channels == Channels::alpha) return withAlphaOf(result, color);
  return channels == Channels::color ? withAlphaOf(color, result) : result;
}

HWY_INLINE Colors blended(Blending blending, Colors source, Colors target) {
  switch (blending) {
    case Blending::replace: break;
    case Blending::alpha: return mixed(target, source, weightOf(alphaOf(source)));
    case Blending::alphaAdd: return saturatedSum(target, scaled(source, weightOf(alphaOf(source))));
    case Blending::modulate: return product(source, target);
    case Blending::modulateX2: {
      const Colors once = product(source, target);
      return saturatedSum(once, once);
    }
    case Blending::half: return withAlphaOf(source, average(source, target));
    case Blending::add: return withAlphaOf(source, saturatedSum(target, source));
    case Blending::subtract: return withAlphaOf(source, saturatedDifference(target, source));
  }
  return source;
}

class PixelStages {
public:
  explicit PixelStages(const DrawJob& job)
      : layer_(job.layer),
        state_(job.state),
        traits_(job.vertices.traits),
        triangles_(job.queues.triangles),
        queue_(job.queues.fragments) {}

  HWY_NOINLINE void draw(std::span<const Patch> blocks) {
    const bool writesDepth = layer_.depth != nullptr && state_.depthWrite;
    const bool testsAlpha = state_.alphaThreshold > 0;
    cover(blocks, writesDepth && !testsAlpha);
    if (count_ == 0) return;

    const bool isSmooth = !state_.flatShading && !traits_.onlyColor;
    const bool hasFog = state_.fog.mode != Fog::Mode::none;
    const auto& [first, second] = state_.textures;
    if (isSmooth || hasFog || !first.texels.empty() || !second.texels.empty()) correctPerspective();
    isSmooth ? shadeSmoothly() : shadeFlat();
    if (state_.toon) shadeToon(*state_.toon);
    bool isWhite = traits_.onlyColor == 0xffffffff && !state_.toon;
    for (int unit = 0; unit < textureUnits; ++unit) {
      if (state_.textures[unit].texels.empty()) continue;
      MipmapSampler::suits(state_.textures[unit]) ? sampleMipmaps(unit) : sampleBaseLevel(unit);
      applyTexels(state_.textures[unit], isWhite);
      isWhite = false;
    }
    if (hasFog) applyFog(state_.fog);
    if (testsAlpha) testAlpha(writesDepth);
    write();
  }

private:
  // How much the second and third corners count for each pixel of a patch.
  struct Weights {
    Floats second;
    Floats third;
  };

  struct Coordinates {
    Floats s;
    Floats t;
  };

  // One patch's vector in one of the queue's arrays.

  template <class T>
  static HWY_INLINE auto get(const FragmentQueue::Each<T>& values, int patch) {
    return hn::Load(hn::CappedTag<T, lanes>(), values.data() + patch * lanes);
  }

  template <class T, class V>
  static HWY_INLINE void put(FragmentQueue::Each<T>& values, int patch, V vector) {
    hn::Store(vector, hn::CappedTag<T, lanes>(), values.data() + patch * lanes);
  }

  HWY_INLINE const auto& cornersOf(int patch) const {
    return triangles_.corners[queue_.patches[patch].triangle];
  }

  HWY_INLINE Weights weightsOf(int patch) const {
    return {get(queue_.weights[1], patch), get(queue_.weights[2], patch)};
  }

  static HWY_INLINE Floats change(const Corners& corners, int at, const Weights& weights) {
    const Floats first = floats(corners[0][at]);
    return weights.second * (floats(corners[1][at]) - first) +
           weights.third * (floats(corners[2][at]) - first);
  }

  static HWY_INLINE Floats interpolate(const Corners& corners, int at, const Weights& weights) {
    return floats(corners[0][at]) + change(corners, at, weights);
  }

  HWY_INLINE Ints edgeAt(int edge, int triangle, Ints x, Ints y) const {
    return ints(triangles_.edge[edge][triangle]) + ints(triangles_.stepX[edge][triangle]) * x +
           ints(triangles_.stepY[edge][triangle]) * y;
  }

  // Queues the patches that have a pixel inside their triangle and not behind the depth buffer. It
  // does so without a branch, which small triangles would make unpredictable.
  HWY_INLINE void cover(std::span<const Patch> blocks, bool writesDepth) {
    const Layer layer = layer_;
    const bool testsDepth = layer.depth != nullptr && state_.depthTest;
    int count = 0;
    for (const Patch block : blocks) {
      const int triangle = block.triangle;
      for (int pixel = 0; pixel < blockPixels; pixel += lanes) {
        const Patch patch{block.triangle, static_cast<std::uint16_t>(block.x + pixel % blockSide),
                          static_cast<std::uint16_t>(block.y + pixel / blockSide)};
        const Ints x = columnsFrom(patch.x);
        const Ints y = rowsFrom(patch.y);
        const Ints first = edgeAt(0, triangle, x, y);
        const Ints second = edgeAt(1, triangle, x, y);
        const Ints third = edgeAt(2, triangle, x, y);
        Ints margin = first | second | third;
        if (layer.cutsBlocks) margin = margin | marginWithin(layer.scissor, x, y);
        auto alive = hn::RebindMask(df, margin > ints(-1));

        const Weights weights{hn::ConvertTo(df, second), hn::ConvertTo(df, third)};
        if (layer.depth != nullptr) {
          const Floats depth = floats(triangles_.depth[0][triangle]) +
                               (weights.second * floats(triangles_.depth[1][triangle]) +
                                weights.third * floats(triangles_.depth[2][triangle]));
          Depth* buffer = layer.depthAt(block.x, block.y) + pixel;
          const Floats before = hn::LoadU(df, buffer);
          if (testsDepth) alive = hn::And(alive, depth <= before);
          if (writesDepth) {
            hn::StoreU(hn::IfThenElse(alive, depth, before), df, buffer);
          } else {
            put(queue_.depth, count, depth);
          }
        }
        put(queue_.weights[0], count, hn::ConvertTo(df, first));
        put(queue_.weights[1], count, weights.second);
        put(queue_.weights[2], count, weights.third);
        put(queue_.alive, count, hn::BitCast(di, hn::VecFromMask(df, alive)));
        queue_.patches[count] = patch;
        count += hn::AllFalse(df, alive) ? 0 : 1;
      }
    }
    count_ = count;
  }

  // The half makes up for the edge function having been rounded down. Pixels outside the triangle
  // get weights on its border, so whatever is worked out for them stays in range.
  HWY_INLINE Floats shareOfCorner(int corner, int patch) const {
    return (hn::Max(get(queue_.weights[corner], patch), floats(0)) + floats(0.5F)) *
           floats(cornersOf(patch)[corner][slot::inverseW]);
  }

  // Turns edge functions into Weights. The first one's place gets the divisor's reciprocal.
  HWY_INLINE void correctPerspective() {
    for (int patch = 0, count = count_; patch < count; ++patch) {
      const Floats second = shareOfCorner(1, patch);
      const Floats third = shareOfCorner(2, patch);
      const Floats reciprocal = floats(1) / (shareOfCorner(0, patch) + second + third);
      put(queue_.weights[0], patch, reciprocal);
      put(queue_.weights[1], patch, second * reciprocal);
      put(queue_.weights[2], patch, third * reciprocal);
    }
  }

  HWY_INLINE int colorSlot(int patch) const {
    const bool isBack = traits_.hasBackColors &&
                        triangles_.turn[queue_.patches[patch].triangle] != frontTurn(state_);
    return isBack ? slot::backColor : slot::frontColor;
  }

  HWY_INLINE Colors colorOfCorner(int corner, int patch, int at) const {
    return hn::BitCast(du, floats(cornersOf(patch)[corner][at]));
  }

  HWY_INLINE void shadeFlat() {
    for (int patch = 0, count = count_; patch < count; ++patch) {
      put(queue_.color, patch, colorOfCorner(2, patch, colorSlot(patch)));
    }
  }

  HWY_INLINE void shadeSmoothly() {
    for (int patch = 0, count = count_; patch < count; ++patch) {
      const Weights weights = weightsOf(patch);
      const Ints second = rounded(weights.second * floats(wholeWeight));
      const Ints both = rounded((weights.second + weights.third) * floats(wholeWeight));
      const int at = colorSlot(patch);
      put(queue_.color, patch,
          WeightedSum()
              .add(colorOfCorner(0, patch, at), ints(wholeWeight) - both)
              .add(colorOfCorner(1, patch, at), second)
              .add(colorOfCorner(2, patch, at), both - second)
              .color());
    }
  }

  HWY_INLINE void shadeToon(Toon toon) {
    for (int patch = 0, count = count_; patch < count; ++patch) {
      const Colors color = get(queue_.color, patch);
      const Ints light =
          hn::IfThenElse(alphaOf(color) < ints(toon.threshold), ints(toon.low), ints(toon.high));
      put(queue_.color, patch, scaled(color, weightOf(light)) | colors(alphaMask));
    }
  }

  HWY_INLINE Coordinates coordinatesOf(int patch, int unit) const {
    const Corners& corners = cornersOf(patch);
    const Weights weights = weightsOf(patch);
    const int offset = unit * slot::nextUnit;
    const Floats s = interpolate(corners, slot::s + offset, weights);
    const Floats t = interpolate(corners, slot::t + offset, weights);
    if (!traits_.hasQ[unit]) return {s, t};
    const Floats q = interpolate(corners, slot::q + offset, weights);
    return {bounded(s / q), bounded(t / q)};
  }

  HWY_INLINE void sampleBaseLevel(int unit) {
    const Texture& texture = state_.textures[unit];
    const LevelSampler sampler(texture, texture.texels);
    const Filter filter = texture.filter;
    for (int patch = 0, count = count_; patch < count; ++patch) {
      const Coordinates at = coordinatesOf(patch, unit);
      put(queue_.texel, patch, sampler.filtered(filter, at.s, at.t));
    }
  }

  // The square of how many texels one step along an axis covers, by the quotient rule.
  HWY_INLINE Floats squaredStep(int patch, int unit, const Coordinates& at,
                                const TriangleQueue::EachThrice<std::int32_t>& steps) const {
    const Corners& corners = cornersOf(patch);
    std::array<float, 3> rates{};
    for (int i = 0; i < 3; ++i) {
      rates[i] = steps[i][queue_.patches[patch].triangle] * corners[i][slot::inverseW];
    }
    const Floats total = floats(rates[0] + rates[1] + rates[2]);
    const Floats reciprocal = get(queue_.weights[0], patch);
    const Weights weights = weightsOf(patch);
    const Weights slopes{(floats(rates[1]) - weights.second * total) * reciprocal,
                         (floats(rates[2]) - weights.third * total) * reciprocal};

    const int offset = unit * slot::nextUnit;
    Floats s = change(corners, slot::s + offset, slopes);
    Floats t = change(corners, slot::t + offset, slopes);
    if (traits_.hasQ[unit]) {
      const Floats q = interpolate(corners, slot::q + offset, weights);
      const Floats slopeOfQ = change(corners, slot::q + offset, slopes);
      s = (s - at.s * slopeOfQ) / q;
      t = (t - at.t * slopeOfQ) / q;
    }
    const Size size = state_.textures[unit].texels.size;
    s = s * floats(size.width);
    t = t * floats(size.height);
    return positivePart(s * s + t * t);
  }

  HWY_NOINLINE void sampleMipmaps(int unit) {
    const MipmapSampler sampler(state_.textures[unit]);
    for (int patch = 0, count = count_; patch < count; ++patch) {
      const Coordinates at = coordinatesOf(patch, unit);
      const Floats step = hn::Max(squaredStep(patch, unit, at, triangles_.stepX),
                                  squaredStep(patch, unit, at, triangles_.stepY));
      put(queue_.texel, patch, sampler.sample(at.s, at.t, step));
    }
  }

  HWY_INLINE void applyTexels(const Texture& texture, bool isWhite) {
    const bool keepsTexel = isWhite && texture.function == TextureFunction::modulate;
    const TextureFunction function = keepsTexel ? TextureFunction::replace : texture.function;
    const Channels channels = texture.channels;
    const Colors blendColor = colors(texture.blendColor);
    for (int patch = 0, count = count_; patch < count; ++patch) {
      put(queue_.color, patch,
          applyTexel(function, channels, blendColor, get(queue_.color, patch),
                     get(queue_.texel, patch)));
    }
  }

  HWY_INLINE void applyFog(Fog fog) {
    const Floats end = floats(raster::bounded(fog.end));
    const float depth = fog.end - fog.start;
    const Floats perUnit = floats(depth == 0 ? floatLimit : raster::bounded(1 / depth));
    const float density = std::max(raster::bounded(fog.density), 0.0F);
    const Floats halvings = floats(density * -std::numbers::log2e_v<float>);
    for (int patch = 0, count = count_; patch < count; ++patch) {
      const Floats distance = hn::Abs(interpolate(cornersOf(patch), slot::fog, weightsOf(patch)));
      const Floats clearness = fog.mode == Fog::Mode::linear
                                   ? clamped((end - distance) * perUnit, floats(0), floats(1))
                                   : twoToThe(distance * halvings);
      const Colors color = get(queue_.color, patch);
      const Ints weight = rounded(clearness * floats(wholeWeight));
      put(queue_.color, patch, withAlphaOf(color, mixed(colors(fog.color), color, weight)));
    }
  }

  // Depths could not be written before this, so they are tested again against earlier patches'.
  HWY_INLINE void testAlpha(bool writesDepth) {
    const Ints tooClear = ints(state_.alphaThreshold - 1);
    const bool testsDepth = state_.depthTest;
    for (int patch = 0, count = count_; patch < count; ++patch) {
      auto alive = hn::And(hn::MaskFromVec(get(queue_.alive, patch)),
                           alphaOf(get(queue_.color, patch)) > tooClear);
      if (writesDepth) {
        Depth* buffer = layer_.depthAt(queue_.patches[patch].x, queue_.patches[patch].y);
        const Floats before = hn::LoadU(df, buffer);
        const Floats depth = get(queue_.depth, patch);
        if (testsDepth) alive = hn::And(alive, hn::RebindMask(di, depth <= before));
        hn::StoreU(hn::IfThenElse(hn::RebindMask(df, alive), depth, before), df, buffer);
      }
      put(queue_.alive, patch, hn::VecFromMask(di, alive));
    }
  }

  HWY_INLINE void blendPatch(int patch, Blending blending, Colors channels, Argb* first,
                             std::ptrdiff_t stride) const {
    const Colors before = loadPatch(first, stride);
    const Colors after = blended(blending, get(queue_.color, patch), before);
    const Colors written = hn::BitCast(du, get(queue_.alive, patch)) & channels;
    storePatch(merged(written, after, before), first, stride);
  }

  // For a patch that hangs over the surface's right or bottom edge.
  HWY_NOINLINE void blendThroughCopy(int patch, Argb channels) const {
    const Patch at = queue_.patches[patch];
    const Surface part = layer_.color.part(
        Rect{at.x, at.y, patchWidth, patchHeight}.intersection(Rect::of(layer_.color.size)));
    std::array<Argb, lanes> copy{};
    for (int y = 0; y < part.size.height; ++y) {
      std::copy_n(part.row(y), part.size.width, &copy[y * patchWidth]);
    }
    blendPatch(patch, state_.blending, colors(channels), copy.data(), patchWidth);
    for (int y = 0; y < part.size.height; ++y) {
      std::copy_n(&copy[y * patchWidth], part.size.width, part.row(y));
    }
  }

  HWY_INLINE void write() const {
    const Argb channels = (state_.colorWrite ? ~alphaMask : 0) |
                          (state_.alphaWrite && layer_.hasAlpha ? alphaMask : 0);
    const Surface surface = layer_.color;
    const Blending blending = state_.blending;
    for (int patch = 0, count = count_; patch < count; ++patch) {
      const Patch at = queue_.patches[patch];
      if (at.x + patchWidth > surface.size.width || at.y + patchHeight > surface.size.height)
          [[unlikely]] {
        blendThroughCopy(patch, channels);
      } else {
        blendPatch(patch, blending, colors(channels), surface.row(at.y) + at.x, surface.stride);
      }
    }
  }

  const Layer& layer_;
  const DrawState& state_;
  const VertexTraits& traits_;
  const TriangleQueue& triangles_;
  FragmentQueue& queue_;
  int count_ = 0;  // Of queued patches.
};

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
