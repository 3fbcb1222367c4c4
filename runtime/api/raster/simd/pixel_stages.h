// From blocks of triangles to pixels. Each stage is one short loop over all queued stamps, so the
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

#include "raster/kernels.h"
#include "raster/simd/color_math.h"
#include "raster/simd/fragments.h"
#include "raster/simd/stamps.h"
#include "raster/simd/texture_stages.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

// The turn of a front face: see TriangleQueue.
constexpr int frontTurn(const DrawState& state) {
  return state.winding == Winding::clockwise ? 1 : -1;
}

HWY_INLINE Ints edgeAt(const TriangleQueue& triangles, int edge, std::size_t triangle, Ints x,
                       Ints y) {
  return ints(triangles.edge[edge][triangle]) + ints(triangles.stepX[edge][triangle]) * x +
         ints(triangles.stepY[edge][triangle]) * y;
}

enum class DepthUse { none, read, readAndWrite };

// Queues the stamps that have a pixel inside their triangle and not behind the depth buffer, and
// returns their number. It does so without a branch, which small triangles make unpredictable.
template <DepthUse depthUse>
HWY_NOINLINE std::size_t cover(Queues& queues, std::size_t blockCount, const Layer& layer,
                               bool testsDepth) {
  const TriangleQueue& triangles = queues.triangles;
  FragmentQueue& queue = queues.fragments;
  const Rect scissor = layer.scissor;
  const bool cutsBlocks = layer.cutsBlocks;
  Depth* const depths = layer.depth;
  const std::size_t depthsPerRow = layer.depthPitch / blockSide;
  std::size_t count = 0;
  for (std::size_t i = 0; i < blockCount; ++i) {
    const Stamp& block = queues.blocks[i];
    const std::size_t triangle = block.triangle;
#pragma GCC unroll 2
    for (int pixel = 0; pixel < blockPixels; pixel += lanes) {
      const Ints x = ints(block.x) + columnsFrom(pixel % blockSide);
      const Ints y = ints(block.y) + rowsFrom(pixel / blockSide);
      const Ints first = edgeAt(triangles, 0, triangle, x, y);
      const Ints second = edgeAt(triangles, 1, triangle, x, y);
      const Ints third = edgeAt(triangles, 2, triangle, x, y);
      Ints margin = first | second | third;
      if (cutsBlocks) margin = margin | marginWithin(scissor, x, y);
      auto alive = hn::RebindMask(df, margin > ints(-1));

      const Weights weights{hn::ConvertTo(df, second), hn::ConvertTo(df, third)};
      if constexpr (depthUse != DepthUse::none) {
        const Floats depth = floats(triangles.depth[0][triangle]) +
                             (weights.second * floats(triangles.depth[1][triangle]) +
                              weights.third * floats(triangles.depth[2][triangle]));
        // This is depthIndex(), for a block's corner.
        Depth* buffer = depths + block.y * depthsPerRow + block.x * blockSide + pixel;
        const Floats before = hn::LoadU(df, buffer);
        if (testsDepth) alive = hn::And(alive, depth <= before);
        if constexpr (depthUse == DepthUse::readAndWrite) {
          hn::StoreU(hn::IfThenElse(alive, depth, before), df, buffer);
        } else {
          put(queue.depth, count, depth);
        }
      }
      put(queue.weights[0], count, hn::ConvertTo(df, first));
      put(queue.weights[1], count, weights.second);
      put(queue.weights[2], count, weights.third);
      put(queue.alive, count, hn::BitCast(di, hn::VecFromMask(df, alive)));
      queue.stamps[count] = block;
      queue.stamps[count].x += pixel % blockSide;
      queue.stamps[count].y += pixel / blockSide;
      count += hn::AllFalse(df, alive) ? 0 : 1;
    }
  }
  return count;
}

// The half makes up for the edge function having been rounded down. Pixels outside the triangle
// get weights on its border, so whatever is worked out for them stays in range.
HWY_INLINE Floats shareOfCorner(const Queues& queues, std::size_t stamp, int corner) {
  return (hn::Max(get(queues.fragments.weights[corner], stamp), floats(0)) + floats(0.5F)) *
         floats(cornersOf(queues, stamp)[corner][slot::inverseW]);
}

// Turns edge functions into Weights. The first one's place gets the divisor's reciprocal.
inline HWY_NOINLINE void correctPerspective(Queues& queues, std::size_t count) {
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const Floats second = shareOfCorner(queues, stamp, 1);
    const Floats third = shareOfCorner(queues, stamp, 2);
    const Floats reciprocal = floats(1) / (shareOfCorner(queues, stamp, 0) + second + third);
    put(queues.fragments.weights[0], stamp, reciprocal);
    put(queues.fragments.weights[1], stamp, second * reciprocal);
    put(queues.fragments.weights[2], stamp, third * reciprocal);
  }
}

// Triangles of the `backTurn`, which may be 0 for none, take the back colours.
template <bool isSmooth>
HWY_NOINLINE void shade(Queues& queues, std::size_t count, int backTurn) {
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const Corners corners = cornersOf(queues, stamp);
    const bool isBack = queues.triangles.turn[triangleOf(queues, stamp)] == backTurn;
    const std::ptrdiff_t at = isBack ? slot::backColor : slot::frontColor;
    Colors color = hn::BitCast(du, floats(corners[2][at]));
    if constexpr (isSmooth) {
      const Weights weights = weightsOf(queues, stamp);
      const Ints second = rounded(weights.second * floats(wholeWeight));
      const Ints both = rounded((weights.second + weights.third) * floats(wholeWeight));
      color = WeightedSum()
                  .add(hn::BitCast(du, floats(corners[0][at])), ints(wholeWeight) - both)
                  .add(hn::BitCast(du, floats(corners[1][at])), second)
                  .add(color, both - second)
                  .color();
    }
    put(queues.fragments.color, stamp, color);
  }
}

inline HWY_NOINLINE void shadeToon(FragmentQueue& queue, std::size_t count, Toon toon) {
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const Colors color = get(queue.color, stamp);
    const Ints light =
        hn::IfThenElse(alphaOf(color) < ints(toon.threshold), ints(toon.low), ints(toon.high));
    put(queue.color, stamp, scaled(color, weightOf(light)) | colors(alphaMask));
  }
}

inline HWY_NOINLINE void applyFog(Queues& queues, std::size_t count, Fog fog) {
  const Floats end = floats(raster::bounded(fog.end));
  const float depth = fog.end - fog.start;
  const Floats perUnit = floats(depth == 0 ? floatLimit : raster::bounded(1 / depth));
  const float density = std::max(raster::bounded(fog.density), 0.0F);
  const Floats halvings = floats(density * -std::numbers::log2e_v<float>);
  const Colors fogColor = colors(fog.color);
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const Floats distance =
        hn::Abs(interpolate(cornersOf(queues, stamp), slot::fog, weightsOf(queues, stamp)));
    const Floats clearness = fog.mode == Fog::Mode::linear
                                 ? clamped((end - distance) * perUnit, floats(0), floats(1))
                                 : twoToThe(distance * halvings);
    const Colors color = get(queues.fragments.color, stamp);
    const Ints weight = rounded(clearness * floats(wholeWeight));
    put(queues.fragments.color, stamp, withAlphaOf(color, mixed(fogColor, color, weight)));
  }
}

inline HWY_NOINLINE void testAlpha(FragmentQueue& queue, std::size_t count, int threshold) {
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const auto isTooClear = alphaOf(get(queue.color, stamp)) < ints(threshold);
    put(queue.alive, stamp, hn::IfThenZeroElse(isTooClear, get(queue.alive, stamp)));
  }
}

// For depths that had to wait for the alpha test. Earlier stamps may have come in front since.
inline HWY_NOINLINE void writeDepths(FragmentQueue& queue, std::size_t count, const Layer& layer,
                                     bool testsDepth) {
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    Depth* buffer = layer.depthAt(queue.stamps[stamp].x, queue.stamps[stamp].y);
    const Floats before = hn::LoadU(df, buffer);
    const Floats depth = get(queue.depth, stamp);
    auto alive = hn::MaskFromVec(hn::BitCast(df, get(queue.alive, stamp)));
    if (testsDepth) alive = hn::And(alive, depth <= before);
    hn::StoreU(hn::IfThenElse(alive, depth, before), df, buffer);
    put(queue.alive, stamp, hn::BitCast(di, hn::VecFromMask(df, alive)));
  }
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

HWY_INLINE void blendStamp(Blending blending, Colors source, Colors written, Argb* first,
                           std::ptrdiff_t stride) {
  const Colors before = loadStamp(first, stride);
  storeStamp(merged(written, blended(blending, source, before), before), first, stride);
}

// For a stamp that hangs over the surface's right or bottom edge.
inline HWY_NOINLINE void blendThroughCopy(const FragmentQueue& queue, std::size_t stamp,
                                          const Surface& surface, Blending blending,
                                          Argb channels) {
  const Stamp& at = queue.stamps[stamp];
  const Surface part =
      surface.part(Rect{at.x, at.y, stampWidth, stampHeight}.intersection(Rect::of(surface.size)));
  std::array<Argb, lanes> copy{};
  for (int y = 0; y < part.size.height; ++y) {
    std::copy_n(part.row(y), part.size.width, &copy[y * stampWidth]);
  }
  blendStamp(blending, get(queue.color, stamp),
             hn::BitCast(du, get(queue.alive, stamp)) & colors(channels), copy.data(), stampWidth);
  for (int y = 0; y < part.size.height; ++y) {
    std::copy_n(&copy[y * stampWidth], part.size.width, part.row(y));
  }
}

template <Blending blending>
HWY_NOINLINE void writeColorsBy(const FragmentQueue& queue, std::size_t count,
                                const Surface& surface, Argb channels) {
  const auto [origin, stride, size] = surface;
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    // The inner loop makes no call, so its constants stay in registers.
    for (; stamp < count; ++stamp) {
      const Stamp& at = queue.stamps[stamp];
      if (at.x > size.width - stampWidth || at.y > size.height - stampHeight) break;
      blendStamp(blending, get(queue.color, stamp),
                 hn::BitCast(du, get(queue.alive, stamp)) & colors(channels),
                 origin + at.y * stride + at.x, stride);
    }
    if (stamp < count) blendThroughCopy(queue, stamp, surface, blending, channels);
  }
}

HWY_INLINE void writeColors(const FragmentQueue& queue, std::size_t count, const Layer& layer,
                            const DrawState& state) {
  const Argb channels =
      (state.colorWrite ? ~alphaMask : 0) | (state.alphaWrite && layer.hasAlpha ? alphaMask : 0);
  using enum Blending;
  switch (state.blending) {
    case replace: return writeColorsBy<replace>(queue, count, layer.color, channels);
    case alpha: return writeColorsBy<alpha>(queue, count, layer.color, channels);
    case alphaAdd: return writeColorsBy<alphaAdd>(queue, count, layer.color, channels);
    case modulate: return writeColorsBy<modulate>(queue, count, layer.color, channels);
    case modulateX2: return writeColorsBy<modulateX2>(queue, count, layer.color, channels);
    case half: return writeColorsBy<half>(queue, count, layer.color, channels);
    case add: return writeColorsBy<add>(queue, count, layer.color, channels);
    case subtract: return writeColorsBy<subtract>(queue, count, layer.color, channels);
  }
}

// Whether the first unit's texels are the fragments' colours, whatever those were before.
HWY_INLINE bool showsBareTexels(const DrawState& state, const VertexTraits& traits) {
  const Texture& texture = state.textures[0];
  if (texture.texels.empty() || texture.channels == Channels::alpha || state.toon) return false;
  if (texture.function == TextureFunction::modulate) return traits.onlyColor == 0xffffffff;
  return texture.function == TextureFunction::replace &&
         (texture.channels == Channels::colorAndAlpha || traits.onlyColor >= alphaMask);
}

HWY_INLINE void colorFragments(const DrawJob& job, std::size_t count) {
  const DrawState& state = job.state;
  const VertexTraits& traits = job.vertices.traits;
  FragmentQueue& queue = job.queues.fragments;
  const bool isSmooth = !state.flatShading && !traits.onlyColor;
  const bool hasFog = state.fog.mode != Fog::Mode::none;
  const bool hasTexture = !state.textures[0].texels.empty() || !state.textures[1].texels.empty();
  if (isSmooth || hasFog || hasTexture) correctPerspective(job.queues, count);

  int unit = 0;
  if (showsBareTexels(state, traits)) {
    sample(job.queues, count, {state.textures[0], 0, traits.hasQ[0]}, queue.color);
    ++unit;
  } else {
    const int backTurn = traits.hasBackColors ? -frontTurn(state) : 0;
    isSmooth ? shade<true>(job.queues, count, backTurn) : shade<false>(job.queues, count, backTurn);
    if (state.toon) shadeToon(queue, count, *state.toon);
  }
  for (; unit < textureUnits; ++unit) {
    const Texture& texture = state.textures[unit];
    if (texture.texels.empty()) continue;
    sample(job.queues, count, {texture, unit * slot::nextUnit, traits.hasQ[unit]}, queue.texel);
    applyTexels(queue, count, texture);
  }
  if (hasFog) applyFog(job.queues, count, state.fog);
}

inline HWY_NOINLINE void drawQueuedBlocks(const DrawJob& job, std::size_t blockCount) {
  const auto& [layer, state, vertices, queues] = job;
  const bool writesDepth = layer.depth != nullptr && state.depthWrite;
  const bool testsDepth = layer.depth != nullptr && state.depthTest;
  const bool testsAlpha = state.alphaThreshold > 0;
  const auto coverStage = writesDepth && !testsAlpha  ? cover<DepthUse::readAndWrite>
                          : writesDepth || testsDepth ? cover<DepthUse::read>
                                                      : cover<DepthUse::none>;
  const std::size_t count = coverStage(queues, blockCount, layer, testsDepth);
  if (count == 0) return;
  colorFragments(job, count);
  if (testsAlpha) testAlpha(queues.fragments, count, state.alphaThreshold);
  if (testsAlpha && writesDepth) writeDepths(queues.fragments, count, layer, testsDepth);
  writeColors(queues.fragments, count, layer, state);
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
