#pragma once

#include <SDL_surface.h>

#include "graphics/png.h"
#include "gui/layout.h"

namespace candybar::window {

// Draws a frame from `corner` on, which must not be negative. The filter is for enlarging:
// reducing always averages. What does not fit the surface is left out. A frame with sharper
// 3D has `sharpness` pixels to each of the phone's, and the scale and the LCD grid are the phone's.
void drawScaled(const Bitmap& frame, Scale scale, SDL_Surface& surface, Point corner,
                Filter filter = Filter::sharp, int sharpness = 1);

// Turns clockwise, by 0 to 3 quarters.
void copyTurned(const Bitmap& frame, int quarterTurns, Bitmap& turned);

}  // namespace candybar::window
