// Vectors and matrices from GLM, and the functions for which C libraries give different last bits.
// These use only the five operations that IEEE 754 rounds exactly, so every host agrees on them.
// Do not call GLM's own sin, cos, pow, rotate, angleAxis, slerp or perspective, which use libm.
#pragma once

#include <glm/ext/quaternion_float.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace candybar::raster {

// A matrix is indexed by column and then by row. Mat4(1) is the identity, and Mat4{} is zero.
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;  // Constructed as (w, x, y, z).

// Each is accurate to about 1e-15, and gives NaN outside its domain.
double sine(double radians);
double cosine(double radians);
double arcCosine(double value);
double arcTangent(double y, double x);
double exponential(double value);
double logarithm(double value);
double power(double base, double exponent);  // For a base of 0 or more. 0 to the 0th is 1.

// These are exact at every multiple of 90.
double sineOfDegrees(double degrees);
double cosineOfDegrees(double degrees);

// What `matrix` does to normals: the inverse transpose of its upper left 3x3. For a singular
// matrix it is the cofactors, which are right for a model that is squashed flat.
Mat3 normalMatrix(const Mat4& matrix);

}  // namespace candybar::raster
