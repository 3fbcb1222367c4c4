#include "m3g/nodes/camera.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"
#include "raster/math.h"

namespace candybar::m3g {
namespace {

void checkPositive(std::string_view what, float value) {
  if (value <= 0) throw IllegalArgumentException(fmt::format("{} must be above 0", what));
}

}  // namespace

Ref<Camera> Camera::create(Heap& heap) {
  return new Camera(heap);
}

Ref<Object3D> Camera::copy() const {
  return new Camera(*this);
}

void Camera::setParallel(float fovy, float aspectRatio, float near, float far) {
  checkPositive("the height of the view", fovy);
  checkPositive("the aspect ratio", aspectRatio);
  type_ = PARALLEL;
  volume_ = {fovy, aspectRatio, near, far};
}

void Camera::setPerspective(float fovy, float aspectRatio, float near, float far) {
  checkPositive("the field of view", fovy);
  if (fovy >= 180) throw IllegalArgumentException("the field of view must be below 180");
  checkPositive("the aspect ratio", aspectRatio);
  checkPositive("the near distance", near);
  checkPositive("the far distance", far);
  type_ = PERSPECTIVE;
  volume_ = {fovy, aspectRatio, near, far};
}

void Camera::setGeneric(const Transform& transform) {
  type_ = GENERIC;
  generic_ = transform.matrix();
}

std::optional<glm::mat4> Camera::projection() const {
  if (type_ == GENERIC) return generic_;
  const double near = volume_.near;
  const double far = volume_.far;
  if (near == far) return std::nullopt;

  const double half = volume_.fovy / 2.0;
  glm::dmat4 matrix(0);
  if (type_ == PARALLEL) {
    matrix[1].y = 1 / half;
    matrix[2].z = -2 / (far - near);
    matrix[3].z = -(near + far) / (far - near);
    matrix[3].w = 1;
  } else {
    matrix[1].y = raster::cosineOfDegrees(half) / raster::sineOfDegrees(half);
    matrix[2].z = -(near + far) / (far - near);
    matrix[2].w = -1;
    matrix[3].z = -2 * near * far / (far - near);
  }
  matrix[0].x = matrix[1].y / volume_.aspectRatio;
  return glm::mat4(matrix);
}

int Camera::getProjection(Transform* transform) const {
  if (transform == nullptr) return type_;
  const std::optional<glm::mat4> matrix = projection();
  if (!matrix) throw ArithmeticException("the near and far distances are the same");
  *transform = Transform(*matrix);
  return type_;
}

int Camera::getProjectionParameters(std::optional<std::span<float>> params) const {
  if (!params) return type_;
  checkLength("the array of parameters", params->size(), 4);
  if (type_ == GENERIC) return type_;
  const auto values = {volume_.fovy, volume_.aspectRatio, volume_.near, volume_.far};
  std::ranges::copy(values, params->begin());
  return type_;
}

void Camera::listFields(Fields& fields) {
  Node::listFields(fields);
  fields.within("type", type_, GENERIC, PERSPECTIVE);
  fields.bits("viewVolume", volume_);
  fields.bits("generic", generic_);
  if (!fields.isLoading()) return;
  const auto [fovy, aspectRatio, near, far] = volume_;
  if (type_ == PARALLEL) setParallel(fovy, aspectRatio, near, far);
  if (type_ == PERSPECTIVE) setPerspective(fovy, aspectRatio, near, far);
}

}  // namespace candybar::m3g
