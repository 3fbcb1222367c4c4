#pragma once

#include <vector>

#include "base/geometry.h"

namespace candybar {

// A character's shape, as the pixels that it sets.
struct Ink {
  std::vector<Point> pixels;  // From the pen on the baseline, so most have a negative y.
  int advance = 0;

  Rect bounds() const;
  void shift(Point offset);

  // Puts the pixels in reading order, each of them once.
  void sort();

  // Widens the strokes by a pixel, but never into a gap of one pixel, which would turn dense
  // characters to blots. The advance stays.
  void embolden();

  // Slides whole rows, which keeps the stems that slanting an outline would fray. The lowest
  // `uprightRows` above the baseline stay where they are.
  void slant(int uprightRows);

  // The same for a character with a gap of one pixel after it, whose corners would otherwise meet
  // the next character's at each step.
  void slantApart(int uprightRows);
};

}  // namespace candybar
