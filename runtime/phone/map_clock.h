#pragma once

#include "map/bake.h"
#include "phone/platform.h"

namespace candybar {

// A map's animations stand still while the MIDlet is paused.
inline maps::Clock mapClockOf(const Platform& platform) {
  return [&lifecycle = platform.lifecycle] { return toMilliseconds(lifecycle.activeTime()); };
}

}  // namespace candybar
