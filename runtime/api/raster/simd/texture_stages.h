// The pixel stages that read a texture, and that apply what was read.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_TEXTURE_STAGES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_TEXTURE_STAGES_H
#undef CANDYBAR_RASTER_TEXTURE_STAGES_H
#else
#define CANDYBAR_RASTER_TEXTURE_STAGES_H
#endif

#include <hwy/highway.h>

#include <array>

#include "raster/simd/color_math.h"
#include "raster/simd/fragments.h"
#include "raster/simd/sampler.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

struct TextureUnit {
  const Texture& texture;
  std::ptrdiff_t slotOffset;
  bool hasQ;
};

struct Coordinates {
  Floats s;
  Floats t;
};

HWY_INLINE Coordinates coordinatesOf(const Queues& queues, std::size_t stamp,
                                     const TextureUnit& unit) {
  const Corners corners = cornersOf(queues, stamp);
  const Weights weights = weightsOf(queues, stamp);
  const Floats s = interpolate(corners, slot::s + unit.slotOffset, weights);
  const Floats t = interpolate(corners, slot::t + unit.slotOffset, weights);
  if (!unit.hasQ) [[likely]] {
    return {s, t};
  }
  const Floats q = interpolate(corners, slot::q + unit.slotOffset, weights);
  return {bounded(s / q), bounded(t / q)};
}

// The square of how many texels one step along an axis covers, by the quotient rule.
HWY_INLINE Floats squaredStep(const Queues& queues, std::size_t stamp, const TextureUnit& unit,
                              const Coordinates& at,
                              const TriangleQueue::EachThrice<std::int32_t>& steps) {
  const Corners corners = cornersOf(queues, stamp);
  const auto rate = [&](int corner) {
    return steps[corner][triangleOf(queues, stamp)] * corners[corner][slot::inverseW];
  };
  const Floats total = floats(rate(0) + rate(1) + rate(2));
  const Floats reciprocal = get(queues.fragments.weights[0], stamp);
  const Weights weights = weightsOf(queues, stamp);
  const Weights slopes{(floats(rate(1)) - weights.second * total) * reciprocal,
                       (floats(rate(2)) - weights.third * total) * reciprocal};

  Floats s = change(corners, slot::s + unit.slotOffset, slopes);
  Floats t = change(corners, slot::t + unit.slotOffset, slopes);
  if (unit.hasQ) {
    const Floats q = interpolate(corners, slot::q + unit.slotOffset, weights);
    const Floats slopeOfQ = change(corners, slot::q + unit.slotOffset, slopes);
    s = (s - at.s * slopeOfQ) / q;
    t = (t - at.t * slopeOfQ) / q;
  }
  s = s * floats(unit.texture.texels.size.width);
  t = t * floats(unit.texture.texels.size.height);
  return positivePart(s * s + t * t);
}

// Finding the texels is a stage of its own, so that the processor overlaps more of their loads.
inline HWY_NOINLINE void locateTexels(Queues& queues, std::size_t count, TextureUnit unit) {
  const LevelSampler sampler(unit.texture, unit.texture.texels);
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const Coordinates at = coordinatesOf(queues, stamp, unit);
    const TexelPlace place = sampler.locate(at.s, at.t);
    put(queues.fragments.texelX, stamp, place.x);
    put(queues.fragments.texelY, stamp, place.y);
  }
}

template <Filter filter>
HWY_NOINLINE void sampleBaseLevel(Queues& queues, std::size_t count, const Texture& texture,
                                  FragmentQueue::Each<Argb>& texels) {
  const LevelSampler sampler(texture, texture.texels);
  const Colors opaque = colors(texture.channels == Channels::color ? alphaMask : 0);
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const TexelPlace place{get(queues.fragments.texelX, stamp),
                           get(queues.fragments.texelY, stamp)};
    put(texels, stamp, sampler.filtered(filter, place) | opaque);
  }
}

inline HWY_NOINLINE void sampleMipmaps(Queues& queues, std::size_t count, TextureUnit unit,
                                       FragmentQueue::Each<Argb>& texels) {
  const MipmapSampler sampler(unit.texture);
  const Colors opaque = colors(unit.texture.channels == Channels::color ? alphaMask : 0);
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const Coordinates at = coordinatesOf(queues, stamp, unit);
    const Floats step = hn::Max(squaredStep(queues, stamp, unit, at, queues.triangles.stepX),
                                squaredStep(queues, stamp, unit, at, queues.triangles.stepY));
    put(texels, stamp, sampler.sample(at.s, at.t, step) | opaque);
  }
}

// The texels of an image without alpha come out opaque.
HWY_INLINE void sample(Queues& queues, std::size_t count, const TextureUnit& unit,
                       FragmentQueue::Each<Argb>& texels) {
  if (MipmapSampler::suits(unit.texture)) return sampleMipmaps(queues, count, unit, texels);
  locateTexels(queues, count, unit);
  if (unit.texture.filter == Filter::nearest) {
    sampleBaseLevel<Filter::nearest>(queues, count, unit.texture, texels);
  } else {
    sampleBaseLevel<Filter::linear>(queues, count, unit.texture, texels);
  }
}

template <TextureFunction function>
HWY_INLINE Colors applyTexel(Colors color, Colors texel, Colors blendColor) {
  switch (function) {
    case TextureFunction::replace: return texel;
    case TextureFunction::modulate: return product(color, texel);
    case TextureFunction::decal: return mixed(color, texel, weightOf(alphaOf(texel)));
    case TextureFunction::blend:
      return withAlphaOf(product(color, texel),
                         saturatedSum(product(color, hn::Not(texel)), product(blendColor, texel)));
    case TextureFunction::add:
      return withAlphaOf(product(color, texel), saturatedSum(color, texel));
  }
  return color;
}

template <TextureFunction function>
HWY_NOINLINE void applyTexelsBy(FragmentQueue& queue, std::size_t count, const Texture& texture) {
  const bool changesAlpha =
      texture.channels != Channels::color && function != TextureFunction::decal;
  const Colors changed = colors((changesAlpha ? alphaMask : 0) |
                                (texture.channels != Channels::alpha ? ~alphaMask : 0));
  const Colors blendColor = colors(texture.blendColor);
  for (std::size_t stamp = 0; stamp < count; ++stamp) {
    const Colors color = get(queue.color, stamp);
    const Colors result = applyTexel<function>(color, get(queue.texel, stamp), blendColor);
    put(queue.color, stamp, merged(changed, result, color));
  }
}

HWY_INLINE void applyTexels(FragmentQueue& queue, std::size_t count, const Texture& texture) {
  using enum TextureFunction;
  switch (texture.function) {
    case replace: return applyTexelsBy<replace>(queue, count, texture);
    case modulate: return applyTexelsBy<modulate>(queue, count, texture);
    case decal: return applyTexelsBy<decal>(queue, count, texture);
    case blend: return applyTexelsBy<blend>(queue, count, texture);
    case add: return applyTexelsBy<add>(queue, count, texture);
  }
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
