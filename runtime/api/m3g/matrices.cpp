#include "m3g/matrices.h"

#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <limits>

#include "base/exceptions.h"
#include "raster/math.h"

namespace candybar::m3g {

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

bool isAffine(const glm::mat4& matrix) {
  return matrix[0].w == 0 && matrix[1].w == 0 && matrix[2].w == 0 && matrix[3].w == 1;
}

glm::mat4 inverseOf(const glm::mat4& matrix) {
  // A determinant of 0 gives infinities or NaNs.
  glm::dmat4 inverse = glm::inverse(glm::dmat4(matrix));
  for (int i = 0; i < 16; ++i) {
    if (std::abs(inverse[i / 4][i % 4]) <= std::numeric_limits<float>::max()) continue;
    throw ArithmeticException("the transformation has no inverse");
  }
  // Node.setTransform takes only an exact 1.
  if (isAffine(matrix)) inverse[3].w = 1;
  return {inverse};
}

}  // namespace candybar::m3g
