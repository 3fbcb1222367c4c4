// The bytes of Image2D's five formats, to and from Argb. A luminance is a grey, and a channel that
// a format lacks is 255. No function checks its format or its lengths.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "graphics/pixels.h"

namespace candybar::m3g {

constexpr std::size_t paletteEntries = 256;

std::size_t bytesPerPixel(int format);

// These two fill all of `pixels`. Colours that the palette lacks are made of bytes of 0.
void unpackPixels(int format, std::string_view bytes, std::span<Argb> pixels);
void unpackIndexed(int format, std::string_view indices, std::string_view palette,
                   std::span<Argb> pixels);

std::string packPixels(int format, std::span<const Argb> pixels);

struct IndexedPixels {
  std::string indices;
  std::string palette;
};

// Both are empty if there are too many colours.
IndexedPixels packIndexed(int format, std::span<const Argb> pixels);

// Keeps what the format can hold of each pixel. If the source has no alpha, an ALPHA image takes
// its brightness.
void convertPixels(int format, std::span<const Argb> source, bool hasAlpha, std::span<Argb> pixels);

}  // namespace candybar::m3g
