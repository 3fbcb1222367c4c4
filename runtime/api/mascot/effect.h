#pragma once

#include "mascot/arithmetic.h"

namespace candybar::mascot {

// White light. An intensity of 4096 shows a polygon's full colour.
struct Light {
  Vector3D direction{0, 0, one};  // The way that it travels, in the eye's coordinates.
  int directIntensity = one;
  int ambientIntensity = 0;
};

// The numbers of an Effect3D. Like a Layout, it is safe with any bits.
struct Shading {
  static constexpr int NORMAL_SHADING = 0;
  static constexpr int TOON_SHADING = 1;

  // These throw IllegalArgumentException for what is out of range.
  void setType(int shadingType);
  void setToonParams(int threshold, int high, int low);

  int type = NORMAL_SHADING;

  // Toon shading turns light above the threshold into one level, and the rest into another. They
  // are 0 to 255.
  int toonThreshold = 0;
  int toonHigh = 0;
  int toonLow = 0;
};

}  // namespace candybar::mascot
