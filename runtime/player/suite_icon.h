#pragma once

#include "graphics/png.h"
#include "suite/suite.h"

namespace candybar {

// The icon of a MIDlet, counted from 0, or else its suite's, or else a stock icon whose colour
// follows from its name.
Bitmap iconFor(const Suite& suite, std::size_t midlet = 0);

// Centres a picture in a square. It grows only by a whole factor, so that pixel art stays crisp,
// and shrinks by averaging.
Bitmap fitIcon(const Bitmap& picture, int side);

}  // namespace candybar
