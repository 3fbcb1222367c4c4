// The curves between keyframes. A value is a pointer to its components, and `s` runs from 0 to 1.
#pragma once

#include <array>
#include <span>

namespace candybar::m3g {

// In the order of keyframes: x, y, z, w.
using QuaternionValue = std::array<float, 4>;

// One of length 0 stays as it is.
QuaternionValue normalised(const float* quaternion);

// Never turns a quaternion over to take the shorter way, so a segment can make up to a full turn.
QuaternionValue slerp(const float* from, const float* to, double s);

// The tangent at `from` is `fromScale` times the way from `before` to `to`. The one at `to` is
// `toScale` times the way from `from` to `after`. Evenly spaced keyframes have scales of a half.
struct SplineSegment {
  const float* before;
  const float* from;
  const float* to;
  const float* after;
  double fromScale;
  double toScale;
};

// Adds `weight` times the Catmull-Rom spline's value.
void addSpline(const SplineSegment& segment, double s, float weight, std::span<float> sum);

QuaternionValue squad(const SplineSegment& segment, double s);

}  // namespace candybar::m3g
