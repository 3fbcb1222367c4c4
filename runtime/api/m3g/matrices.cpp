#include "m3g/matrices.h"

#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <limits>

#include "base/exceptions.h"
#include "raster/math.h"

namespace candybar::m3g {
namespace {

bool fitsFloats(const glm::dmat4& matrix) {
  bool fits = true;
  for (int i = 0; i < 16; ++i) {
    fits &= std::abs(matrix[i / 4][i % 4]) <= std::numeric_limits<float>::max();
  }
  return fits;
}

}  // namespace

glm::quat unitQuaternion(const glm::dquat& quaternion) {
  const double length = glm::length(quaternion);
  return length > 0 && std::isfinite(length) ? glm::quat(quaternion / length)
                                             : glm::quat(1, 0, 0, 0);
}

glm::dquat rotationAbout(float angle, const glm::vec3& axis) {
  if (angle == 0) return {1, 0, 0, 0};
  const double length = glm::length(glm::dvec3(axis));
  if (length == 0) throw IllegalArgumentException("the axis of a rotation is 0");
  const double half = angle / 2.0;
  return {raster::cosineOfDegrees(half), glm::dvec3(axis) * (raster::sineOfDegrees(half) / length)};
}

glm::mat4 rotationMatrix(const glm::dquat& quaternion) {
  return {glm::mat3(glm::mat3_cast(quaternion))};
}

glm::mat4 inverseOf(const glm::mat4& matrix) {
  const glm::dmat4 precise(matrix);
  if (!fitsFloats(precise)) return glm::mat4(1) * std::numeric_limits<float>::quiet_NaN();
  // A determinant of 0 gives infinities or NaNs.
  const glm::dmat4 inverse = glm::inverse(precise);
  if (!fitsFloats(inverse)) throw ArithmeticException("the transformation has no inverse");
  return {inverse};
}

}  // namespace candybar::m3g
