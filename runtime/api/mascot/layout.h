#pragma once

#include <optional>

#include "base/geometry.h"

namespace candybar::mascot {

// From the eye's coordinates to pixels, counted from the centre of the picture.
struct Projection {
  struct Depths {
    float near;
    float far;
  };

  // Pixels to a unit. With perspective, that is at a depth of 1.
  float scaleX = 0;
  float scaleY = 0;

  // A parallel projection has none, and shows every depth.
  std::optional<Depths> perspective;
};

// The numbers of a FigureLayout. It is a plain value that any bits are safe in, so that a guest can
// keep it in an object of its own. The latest of the four kinds of projection counts.
struct Layout {
  enum Kind : int { byScale, bySize, byAngle, byNearPlane };

  // 4096 is one pixel to a unit.
  void setScale(int x, int y);

  // These throw IllegalArgumentException for what is out of range.

  // The units that the whole target shows.
  void setParallelSize(Size size);

  // The angle is the one from the target's left edge to its right.
  void setPerspectiveByAngle(int nearZ, int farZ, int viewAngle);

  // The size is that of the near plane, times 4096.
  void setPerspectiveByNearPlane(int nearZ, int farZ, Size size);

  // Nothing if it can show nothing.
  std::optional<Projection> projectionOnto(Size target) const;

  Point center;
  Kind kind = byScale;
  int scaleX = 512;
  int scaleY = 512;
  Size parallelSize;
  int near = 0;
  int far = 0;
  int angle = 0;
  Size nearPlane;
};

}  // namespace candybar::mascot
