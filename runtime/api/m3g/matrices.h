// Rotations and inverses. They are worked out in doubles, so that very small and very large floats
// neither vanish nor overflow on the way.
#pragma once

#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/mat4x4.hpp>

namespace candybar::m3g {

// Of length 1. It is no rotation if the length was 0, infinite or not a number.
glm::quat unitQuaternion(const glm::dquat& quaternion);

// The angle is in degrees. Throws IllegalArgumentException if the axis is 0 and the angle is not.
glm::dquat rotationAbout(float angle, const glm::vec3& axis);

// The quaternion must be of length 1.
glm::mat4 rotationMatrix(const glm::dquat& quaternion);

// Throws ArithmeticException if there is none, or if floats cannot hold it. As on Nokia's engine, a
// matrix that has an infinity or a NaN is not refused. Its inverse is all NaN.
glm::mat4 inverseOf(const glm::mat4& matrix);

}  // namespace candybar::m3g
