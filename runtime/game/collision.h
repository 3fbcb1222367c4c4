#pragma once

#include "graphics/kernels.h"

namespace candybar {

// Whether, somewhere in `area`, both have a fully opaque pixel.
inline bool pixelsCollide(const Patch& a, const Patch& b, const Rect& area) {
  const Rect shared = area.intersection(a.bounds).intersection(b.bounds);
  return !shared.empty() &&
         bestKernels().collide(a.from(shared.origin()), b.from(shared.origin()), shared.size());
}

}  // namespace candybar
