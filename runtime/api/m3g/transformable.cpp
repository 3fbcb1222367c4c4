#include "m3g/transformable.h"

#include <cmath>
#include <numbers>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"
#include "m3g/matrices.h"
#include "raster/math.h"

namespace candybar::m3g {
namespace {

void putXyz(const glm::vec3& vector, std::span<float> xyz) {
  checkLength("the array", xyz.size(), 3);
  for (int axis = 0; axis < 3; ++axis) xyz[axis] = vector[axis];
}

// The matrix with a bottom row of exactly 0 0 0 1. JSR 184 keeps only 16 bits of a float, and
// exporters rely on that by writing 0.99999994. A NaN there has only spread from another row.
glm::mat4 withoutProjection(glm::mat4 matrix) {
  for (int column = 0; column < 4; ++column) {
    const float expected = column == 3 ? 1 : 0;
    if (std::abs(matrix[column].w - expected) > expected * 1e-5F) {
      throw IllegalArgumentException("the bottom row of a node's matrix must be 0 0 0 1");
    }
    matrix[column].w = expected;
  }
  return matrix;
}

}  // namespace

void Transformable::setTranslation(float tx, float ty, float tz) {
  translation_ = {tx, ty, tz};
  isCompositeStale_ = true;
}

void Transformable::translate(float tx, float ty, float tz) {
  setTranslation(translation_.x + tx, translation_.y + ty, translation_.z + tz);
}

void Transformable::getTranslation(std::span<float> xyz) const {
  putXyz(translation_, xyz);
}

void Transformable::setQuaternion(const glm::dquat& quaternion) {
  orientation_ = unitQuaternion(quaternion);
  isCompositeStale_ = true;
}

void Transformable::setOrientation(float angle, float ax, float ay, float az) {
  setQuaternion(rotationAbout(angle, {ax, ay, az}));
}

void Transformable::preRotate(float angle, float ax, float ay, float az) {
  setQuaternion(rotationAbout(angle, {ax, ay, az}) * glm::dquat(orientation_));
}

void Transformable::postRotate(float angle, float ax, float ay, float az) {
  setQuaternion(glm::dquat(orientation_) * rotationAbout(angle, {ax, ay, az}));
}

void Transformable::getOrientation(std::span<float> angleAxis) const {
  checkLength("the array", angleAxis.size(), 4);
  const glm::dvec3 axis(orientation_.x, orientation_.y, orientation_.z);
  const double length = glm::length(axis);
  const bool isTurned = length > 0;
  const double half = isTurned ? raster::arcTangent(length, orientation_.w) : 0;
  angleAxis[0] = static_cast<float>(half * (360 / std::numbers::pi));
  // With no rotation any axis is right. One that is not 0 can be used with another angle.
  putXyz(isTurned ? glm::vec3(axis / length) : glm::vec3(0, 0, 1), angleAxis.subspan(1));
}

void Transformable::setScale(float sx, float sy, float sz) {
  scale_ = {sx, sy, sz};
  isCompositeStale_ = true;
}

void Transformable::scale(float sx, float sy, float sz) {
  setScale(scale_.x * sx, scale_.y * sy, scale_.z * sz);
}

void Transformable::getScale(std::span<float> xyz) const {
  putXyz(scale_, xyz);
}

void Transformable::setTransform(const Transform* transform) {
  const glm::mat4 identity(1);
  const glm::mat4& given = transform != nullptr ? transform->matrix() : identity;
  matrix_ = allowsProjection() ? given : withoutProjection(given);
  if (matrix_ == identity) matrix_.reset();
  isCompositeStale_ = true;
}

void Transformable::getTransform(Transform& transform) const {
  transform = matrix_ ? Transform(*matrix_) : Transform();
}

void Transformable::updateComposite() const {
  composite_ = rotationMatrix(glm::dquat(orientation_));
  for (int axis = 0; axis < 3; ++axis) composite_[axis] *= scale_[axis];
  composite_[3] = {translation_, 1};
  if (matrix_) composite_ = composite_ * *matrix_;
  isCompositeStale_ = false;
}

void Transformable::listFields(Fields& fields) {
  Object3D::listFields(fields);
  if (fields.onlyFindsEdges()) return;
  fields.bits("translation", translation_);
  fields.bits("scale", scale_);
  // Versions of GLM order a quaternion's numbers differently.
  glm::vec4 xyzw(orientation_.x, orientation_.y, orientation_.z, orientation_.w);
  fields.bits("orientation", xyzw);
  bool hasMatrix = matrix_.has_value();
  fields("hasMatrix", hasMatrix);
  if (hasMatrix) fields.bits("matrix", matrix_ ? *matrix_ : matrix_.emplace());
  fields.unstored(composite_);
  if (!fields.isLoading()) return;
  orientation_ = {xyzw.w, xyzw.x, xyzw.y, xyzw.z};
  isCompositeStale_ = true;
}

}  // namespace candybar::m3g
