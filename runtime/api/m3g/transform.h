#pragma once

#include <glm/mat4x4.hpp>
#include <span>

namespace candybar {
class Heap;
}

namespace candybar::m3g {

class VertexArray;

// A 4x4 matrix. It is a plain value of 16 floats, so a guest can keep it inside its own object.
// Arrays hold it row by row, and angles are in degrees.
class Transform {
public:
  Transform() = default;
  explicit Transform(const glm::mat4& matrix) : matrix_(matrix) {}

  void setIdentity() { *this = {}; }
  void set(const Transform& transform) { *this = transform; }
  void setElements(std::span<const float> matrix);
  void get(std::span<float> matrix) const;

  // Throws ArithmeticException if there is no inverse.
  void invert();
  void transpose();

  void postMultiply(const Transform& transform);
  void postScale(float sx, float sy, float sz);
  void postRotate(float angle, float ax, float ay, float az);
  void postRotateQuat(float qx, float qy, float qz, float qw);
  void postTranslate(float tx, float ty, float tz);

  // The two forms of `transform`. Each gives four floats for a vector.
  void transformVectors(Heap& heap, std::span<float> vectors) const;
  void transformArray(const VertexArray& in, std::span<float> out, bool w) const;

  const glm::mat4& matrix() const { return matrix_; }

private:
  glm::mat4 matrix_{1.0F};
};

}  // namespace candybar::m3g
