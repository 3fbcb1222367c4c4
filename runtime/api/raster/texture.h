#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/geometry.h"
#include "graphics/pixels.h"

namespace candybar::raster {

constexpr int textureUnits = 2;

// A texture's coordinates reach only this far into a longer image.
constexpr int maxTextureSide = 8192;

// A rectangle of pixels to read, of any size. The top row has t = 0.
struct Texels {
  const Argb* origin = nullptr;
  std::ptrdiff_t stride = 0;
  Size size;

  bool empty() const { return origin == nullptr || size.width <= 0 || size.height <= 0; }
  const Argb* row(std::ptrdiff_t y) const { return origin + y * stride; }
  Texels part(const Rect& area) const { return {row(area.y) + area.x, stride, area.size()}; }
};

// Which channels of the texels count. Luminance is a colour with three equal channels.
enum class Channels : std::uint8_t { alpha, color, colorAndAlpha };

// How a texel changes the fragment's colour, as in OpenGL 1.3.
enum class TextureFunction : std::uint8_t { replace, modulate, decal, blend, add };

enum class Wrap : std::uint8_t { repeat, clamp };
enum class Filter : std::uint8_t { nearest, linear };
enum class LevelFilter : std::uint8_t { baseLevel, nearest, linear };

struct Texture {
  Texels texels;                  // Empty if the unit is off.
  std::span<const Argb> mipmaps;  // From buildMipmaps(). Without them the base level is used.
  Channels channels = Channels::color;
  TextureFunction function = TextureFunction::modulate;
  Argb blendColor = 0;
  Wrap wrapS = Wrap::repeat;
  Wrap wrapT = Wrap::repeat;
  Filter filter = Filter::nearest;
  LevelFilter levelFilter = LevelFilter::baseLevel;
};

constexpr Size nextLevelSize(Size size) {
  return {size.width > 1 ? size.width / 2 : 1, size.height > 1 ? size.height / 2 : 1};
}

// How many texels the levels below one of this size have together.
std::size_t mipmapCount(Size size);

// Fills `mipmaps` with those levels, one after another, by averaging squares of four texels.
void buildMipmaps(const Texels& base, std::span<Argb> mipmaps);

}  // namespace candybar::raster
