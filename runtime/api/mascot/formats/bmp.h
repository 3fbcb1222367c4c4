// BMP, the format of textures.
#pragma once

#include <string_view>

#include "graphics/bitmap.h"

namespace candybar::mascot {

// Reads an uncompressed file that has a palette. Pixels of entry 0 keep their colour, and get an
// alpha of 0. Throws RuntimeException.
Bitmap readBmp(std::string_view bytes);

}  // namespace candybar::mascot
