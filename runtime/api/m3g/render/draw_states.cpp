#include "m3g/render/draw_states.h"

#include <algorithm>
#include <cmath>

#include "m3g/appearance/appearance.h"
#include "m3g/appearance/compositing_mode.h"
#include "m3g/appearance/fog.h"
#include "m3g/appearance/image2d.h"
#include "m3g/appearance/material.h"
#include "m3g/appearance/polygon_mode.h"
#include "m3g/appearance/texture2d.h"
#include "m3g/nodes/light.h"
#include "m3g/render/caches.h"

namespace candybar::m3g {
namespace {

raster::Blending blendingOf(const CompositingMode& mode) {
  switch (mode.getBlending()) {
    case CompositingMode::ALPHA: return raster::Blending::alpha;
    case CompositingMode::ALPHA_ADD: return raster::Blending::alphaAdd;
    case CompositingMode::MODULATE: return raster::Blending::modulate;
    case CompositingMode::MODULATE_X2: return raster::Blending::modulateX2;
    default: return raster::Blending::replace;
  }
}

raster::Fog fogOf(const Fog& fog) {
  using Mode = raster::Fog::Mode;
  return {.mode = fog.getMode() == Fog::LINEAR ? Mode::linear : Mode::exponential,
          .color = static_cast<Argb>(fog.getColor()),
          .start = fog.getNearDistance(),
          .end = fog.getFarDistance(),
          .density = fog.getDensity()};
}

raster::Culling cullingOf(const PolygonMode* mode) {
  switch (mode != nullptr ? mode->getCulling() : PolygonMode::CULL_BACK) {
    case PolygonMode::CULL_FRONT: return raster::Culling::front;
    case PolygonMode::CULL_NONE: return raster::Culling::none;
    default: return raster::Culling::back;
  }
}

raster::Winding windingOf(const PolygonMode* mode) {
  const bool isClockwise = mode != nullptr && mode->getWinding() == PolygonMode::WINDING_CW;
  return isClockwise ? raster::Winding::clockwise : raster::Winding::counterClockwise;
}

raster::TextureFunction functionOf(const Texture2D& texture) {
  switch (texture.getBlending()) {
    case Texture2D::FUNC_ADD: return raster::TextureFunction::add;
    case Texture2D::FUNC_BLEND: return raster::TextureFunction::blend;
    case Texture2D::FUNC_DECAL: return raster::TextureFunction::decal;
    case Texture2D::FUNC_REPLACE: return raster::TextureFunction::replace;
    default: return raster::TextureFunction::modulate;
  }
}

raster::LevelFilter levelFilterOf(const Texture2D& texture) {
  switch (texture.getLevelFilter()) {
    case Texture2D::FILTER_LINEAR: return raster::LevelFilter::linear;
    case Texture2D::FILTER_NEAREST: return raster::LevelFilter::nearest;
    default: return raster::LevelFilter::baseLevel;
  }
}

raster::Wrap wrapOf(int wrapping) {
  return wrapping == Texture2D::WRAP_CLAMP ? raster::Wrap::clamp : raster::Wrap::repeat;
}

raster::Light::Kind kindOf(const Light& light) {
  switch (light.getMode()) {
    case Light::AMBIENT: return raster::Light::Kind::ambient;
    case Light::OMNI: return raster::Light::Kind::omni;
    case Light::SPOT: return raster::Light::Kind::spot;
    default: return raster::Light::Kind::directional;
  }
}

}  // namespace

raster::DrawState fragmentStateOf(const Appearance& appearance) {
  raster::DrawState state;
  if (const Fog* fog = appearance.getFog()) state.fog = fogOf(*fog);
  if (const CompositingMode* mode = appearance.getCompositingMode()) {
    state.alphaThreshold = alphaThresholdOf(appearance);
    state.depthOffsetFactor = mode->getDepthOffsetFactor();
    state.depthOffsetUnits = mode->getDepthOffsetUnits();
    state.depthTest = mode->isDepthTestEnabled();
    state.depthWrite = mode->isDepthWriteEnabled();
    state.blending = blendingOf(*mode);
    state.colorWrite = mode->isColorWriteEnabled();
    state.alphaWrite = mode->isAlphaWriteEnabled();
  }
  return state;
}

raster::DrawState triangleStateOf(const Appearance& appearance) {
  raster::DrawState state = fragmentStateOf(appearance);
  const PolygonMode* mode = appearance.getPolygonMode();
  state.culling = cullingOf(mode);
  state.winding = windingOf(mode);
  state.flatShading = mode != nullptr && mode->getShading() == PolygonMode::SHADE_FLAT;
  return state;
}

raster::Texture textureOf(const Texture2D& texture) {
  const Image2D& image = *texture.getImage();
  const raster::LevelFilter levelFilter = levelFilterOf(texture);
  const bool isSmooth = texture.getImageFilter() == Texture2D::FILTER_LINEAR;
  return {.texels = texelsOf(image),
          .mipmaps = levelFilter != raster::LevelFilter::baseLevel ? mipmapsOf(image)
                                                                   : std::span<const Argb>(),
          .channels = channelsOf(image),
          .function = functionOf(texture),
          .blendColor = static_cast<Argb>(texture.getBlendColor()),
          .wrapS = wrapOf(texture.getWrappingS()),
          .wrapT = wrapOf(texture.getWrappingT()),
          .filter = isSmooth ? raster::Filter::linear : raster::Filter::nearest,
          .levelFilter = levelFilter};
}

raster::Channels channelsOf(const Image2D& image) {
  if (!image.hasColor()) return raster::Channels::alpha;
  return image.hasAlpha() ? raster::Channels::colorAndAlpha : raster::Channels::color;
}

raster::Material materialOf(const Material& material) {
  const auto [ambient, diffuse, emissive, specular] = material.colors();
  return {.ambient = ambient,
          .diffuse = diffuse,
          .emissive = emissive,
          .specular = specular,
          .shininess = material.getShininess(),
          .tracksVertexColor = material.isVertexColorTrackingEnabled()};
}

raster::Light lightOf(const Light& light, const glm::mat4& toCamera) {
  const int rgb = light.getColor();
  const bool isSpot = light.getMode() == Light::SPOT;
  return {
      .kind = kindOf(light),
      .color = glm::vec3(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff) * (light.getIntensity() / 255),
      .position = glm::vec3(toCamera[3]),
      .direction = -glm::vec3(toCamera[2]),
      .constantAttenuation = light.getConstantAttenuation(),
      .linearAttenuation = light.getLinearAttenuation(),
      .quadraticAttenuation = light.getQuadraticAttenuation(),
      .spotCosine = isSpot ? static_cast<float>(raster::cosineOfDegrees(light.getSpotAngle())) : 0,
      .spotExponent = light.getSpotExponent()};
}

std::uint8_t alphaThresholdOf(const Appearance& appearance) {
  // A file gives the threshold as a byte over 255, whose float may be a little too high.
  constexpr float roundingError = 0x1p-10F;
  const CompositingMode* mode = appearance.getCompositingMode();
  const float least = mode != nullptr ? mode->getAlphaThreshold() * 255 - roundingError : 0;
  return least > 0 ? static_cast<std::uint8_t>(std::ceil(std::min(least, 255.0F))) : 0;
}

bool isCulled(const Appearance& appearance, raster::Winding seen) {
  const PolygonMode* mode = appearance.getPolygonMode();
  return cullingOf(mode) ==
         (seen == windingOf(mode) ? raster::Culling::front : raster::Culling::back);
}

}  // namespace candybar::m3g
