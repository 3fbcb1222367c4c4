#include "m3g/transform.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "m3g/checks.h"
#include "m3g/geometry/vertex_array.h"
#include "m3g/matrices.h"

namespace candybar::m3g {
namespace {

void putVector(const glm::vec4& vector, std::span<float> out) {
  for (int axis = 0; axis < 4; ++axis) out[axis] = vector[axis];
}

}  // namespace

void Transform::setElements(std::span<const float> matrix) {
  checkLength("the matrix", matrix.size(), 16);
  for (int i = 0; i < 16; ++i) matrix_[i % 4][i / 4] = matrix[i];
}

void Transform::get(std::span<float> matrix) const {
  checkLength("the matrix", matrix.size(), 16);
  for (int i = 0; i < 16; ++i) matrix[i] = matrix_[i % 4][i / 4];
}

void Transform::invert() {
  matrix_ = inverseOf(matrix_);
}

void Transform::transpose() {
  matrix_ = glm::transpose(matrix_);
}

void Transform::postMultiply(const Transform& transform) {
  matrix_ = matrix_ * transform.matrix_;
}

void Transform::postScale(float sx, float sy, float sz) {
  matrix_[0] *= sx;
  matrix_[1] *= sy;
  matrix_[2] *= sz;
}

void Transform::postRotate(float angle, float ax, float ay, float az) {
  matrix_ = matrix_ * rotationMatrix(rotationAbout(angle, {ax, ay, az}));
}

void Transform::postRotateQuat(float qx, float qy, float qz, float qw) {
  const glm::dquat quaternion(qw, qx, qy, qz);
  const double length = glm::length(quaternion);
  if (length == 0) throw IllegalArgumentException("the quaternion is 0");
  matrix_ = matrix_ * rotationMatrix(quaternion / length);
}

void Transform::postTranslate(float tx, float ty, float tz) {
  matrix_[3] = matrix_ * glm::vec4(tx, ty, tz, 1);
}

void Transform::transformVectors(Heap& heap, std::span<float> vectors) const {
  if (vectors.size() % 4 != 0) {
    throw IllegalArgumentException(
        fmt::format("the array's length, {}, is not a multiple of 4", vectors.size()));
  }
  heap.noteWork(vectors.size_bytes());
  for (; !vectors.empty(); vectors = vectors.subspan(4)) {
    putVector(matrix_ * glm::vec4(vectors[0], vectors[1], vectors[2], vectors[3]), vectors);
  }
}

void Transform::transformArray(const VertexArray& in, std::span<float> out, bool w) const {
  checkRange("the number of components", in.getComponentCount(), 2, 3);
  const std::size_t length = std::size_t{4} * in.getVertexCount();
  checkLength("the array of results", out.size(), length);
  in.heap().noteWork(length * sizeof(float));
  for (int vertex = 0; vertex < in.getVertexCount(); ++vertex) {
    const int z = in.getComponentCount() == 3 ? in.component(vertex, 2) : 0;
    const glm::vec4 vector(in.component(vertex, 0), in.component(vertex, 1), z, w ? 1 : 0);
    putVector(matrix_ * vector, out.subspan(4 * vertex));
  }
}

}  // namespace candybar::m3g
