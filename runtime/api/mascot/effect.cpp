#include "mascot/effect.h"

#include <fmt/core.h>

#include "base/exceptions.h"

namespace candybar::mascot {

void Shading::setType(int shadingType) {
  if (shadingType != NORMAL_SHADING && shadingType != TOON_SHADING) {
    throw IllegalArgumentException(fmt::format("{} is no type of shading", shadingType));
  }
  type = shadingType;
}

void Shading::setToonParams(int threshold, int high, int low) {
  for (const int level : {threshold, high, low}) {
    if (level < 0 || level > 255) {
      throw IllegalArgumentException(fmt::format("the level {} is outside 0 to 255", level));
    }
  }
  toonThreshold = threshold;
  toonHigh = high;
  toonLow = low;
}

}  // namespace candybar::mascot
