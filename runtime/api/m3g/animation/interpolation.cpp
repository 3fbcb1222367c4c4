#include "m3g/animation/interpolation.h"

#include <cmath>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_double.hpp>
#include <glm/geometric.hpp>

#include "raster/math.h"

namespace candybar::m3g {
namespace {

using Quaternion = glm::dquat;
using Rotation = glm::dvec3;  // A quaternion's logarithm: its axis times half of its angle.

Quaternion quaternionOf(const float* value) {
  return {value[3], value[0], value[1], value[2]};
}

QuaternionValue valueOf(const Quaternion& q) {
  return {static_cast<float>(q.x), static_cast<float>(q.y), static_cast<float>(q.z),
          static_cast<float>(q.w)};
}

Quaternion alongArc(const Quaternion& from, const Quaternion& to, double s) {
  // Nearer than this, a float cannot tell the chord from the arc. Opposites have no one arc.
  constexpr double mostCosine = 1 - 1e-5;
  const double cosine = dot(from, to);
  if (!(std::abs(cosine) < mostCosine)) return from * (1 - s) + to * s;
  const double sine = std::sqrt((1 - cosine) * (1 + cosine));
  const double angle = raster::arcTangent(sine, cosine);
  return from * (raster::sine((1 - s) * angle) / sine) + to * (raster::sine(s * angle) / sine);
}

Rotation rotationBetween(const Quaternion& from, const Quaternion& to) {
  const Quaternion step = conjugate(from) * to;
  const Rotation axis(step.x, step.y, step.z);
  const double sine = length(axis);
  return sine == 0 ? axis : axis * (raster::arcTangent(sine, step.w) / sine);
}

Quaternion rotated(const Quaternion& from, const Rotation& rotation) {
  const double angle = length(rotation);
  if (angle == 0) return from;
  return from * Quaternion(raster::cosine(angle), rotation * (raster::sine(angle) / angle));
}

}  // namespace

QuaternionValue normalised(const float* quaternion) {
  const Quaternion q = quaternionOf(quaternion);
  const double size = std::sqrt(dot(q, q));
  return valueOf(size > 0 && std::isfinite(size) ? q / size : q);
}

QuaternionValue slerp(const float* from, const float* to, double s) {
  return valueOf(alongArc(quaternionOf(from), quaternionOf(to), s));
}

void addSpline(const SplineSegment& segment, double s, float weight, std::span<float> sum) {
  // Hermite's basis functions.
  const double ofStep = s * s * (3 - 2 * s);
  const double ofFromTangent = s * (1 - s) * (1 - s) * segment.fromScale;
  const double ofToTangent = s * s * (s - 1) * segment.toScale;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    const double from = segment.from[i];
    const double to = segment.to[i];
    const double value = from + ofStep * (to - from) + ofFromTangent * (to - segment.before[i]) +
                         ofToTangent * (segment.after[i] - from);
    sum[i] += weight * static_cast<float>(value);
  }
}

QuaternionValue squad(const SplineSegment& segment, double s) {
  const Quaternion from = quaternionOf(segment.from);
  const Quaternion to = quaternionOf(segment.to);
  const Rotation step = rotationBetween(from, to);
  const Rotation fromTangent =
      (rotationBetween(quaternionOf(segment.before), from) + step) * segment.fromScale;
  const Rotation toTangent =
      (step + rotationBetween(to, quaternionOf(segment.after))) * segment.toScale;
  const Quaternion fromControl = rotated(from, (fromTangent - step) / 2.0);
  const Quaternion toControl = rotated(to, (step - toTangent) / 2.0);
  return valueOf(
      alongArc(alongArc(from, to, s), alongArc(fromControl, toControl, s), 2 * s * (1 - s)));
}

}  // namespace candybar::m3g
