// An Appearance in the pipeline's terms. A null part stands for its defaults.
#pragma once

#include <cstdint>

#include "raster/draw_state.h"
#include "raster/vertices.h"

namespace candybar::m3g {

class Appearance;
class Image2D;
class Light;
class Material;
class Texture2D;

// Its compositing and fog, which are all that a sprite takes from it.
raster::DrawState fragmentStateOf(const Appearance& appearance);

// Those, and its polygon mode. The textures are left off.
raster::DrawState triangleStateOf(const Appearance& appearance);

raster::Texture textureOf(const Texture2D& texture);
raster::Channels channelsOf(const Image2D& image);
raster::Material materialOf(const Material& material);
raster::Light lightOf(const Light& light, const glm::mat4& toCamera);

// The least alpha that passes the test.
std::uint8_t alphaThresholdOf(const Appearance& appearance);

// Whether a triangle is left out if its corners are seen in that order.
bool isCulled(const Appearance& appearance, raster::Winding seen);

}  // namespace candybar::m3g
