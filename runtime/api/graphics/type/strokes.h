// Draws the strokes of letters on the pixel grid. It uses only whole numbers, so every host gives
// the same pixels.
#pragma once

#include <span>

#include "graphics/type/ink.h"

namespace candybar {

struct Nib {
  Size size;       // The thickness of a stem, and that of a bar.
  int radius = 0;  // Of the outside of a round corner, where there is room for it.
};

struct StrokePoint {
  Point at;              // The nib's top left pixel.
  bool isRound = false;  // Only for a corner between a stem and a bar.
};

// A single point is a dot. Pixels may be added more than once.
void drawStroke(Ink& ink, std::span<const StrokePoint> points, const Nib& nib);

}  // namespace candybar
