#pragma once

#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/vec3.hpp>

#include "m3g/object3d.h"
#include "m3g/transform.h"

namespace candybar::m3g {

// A node or a texture. Its transformation is the product of a translation, an orientation, a scale
// and a matrix, in that order. Angles are in degrees.
class Transformable : public Object3D {
public:
  static constexpr ClassInfo info{"Transformable", &Object3D::info};

  void setTranslation(float tx, float ty, float tz);
  void translate(float tx, float ty, float tz);
  void getTranslation(std::span<float> xyz) const;

  void setOrientation(float angle, float ax, float ay, float az);
  void preRotate(float angle, float ax, float ay, float az);
  void postRotate(float angle, float ax, float ay, float az);
  void getOrientation(std::span<float> angleAxis) const;

  void setScale(float sx, float sy, float sz);
  void scale(float sx, float sy, float sz);
  void getScale(std::span<float> xyz) const;

  // Null is the identity.
  void setTransform(const Transform* transform);
  void getTransform(Transform& transform) const;
  void getCompositeTransform(Transform& transform) const { transform = Transform(composite()); }

  // Sets the orientation. The quaternion is normalised, and one of length 0 is no rotation.
  void setQuaternion(const glm::dquat& quaternion);

  const glm::vec3& translation() const { return translation_; }
  const glm::mat4& composite() const {
    if (isCompositeStale_) updateComposite();
    return composite_;
  }

protected:
  using Object3D::Object3D;
  void listFields(Fields& fields) override;

  virtual bool allowsProjection() const { return true; }

private:
  void updateComposite() const;

  glm::vec3 translation_{0.0F};
  glm::quat orientation_{1.0F, 0.0F, 0.0F, 0.0F};
  glm::vec3 scale_{1.0F};
  std::optional<glm::mat4> matrix_;  // Empty for the identity.

  mutable bool isCompositeStale_ = false;
  mutable glm::mat4 composite_{1.0F};
};

}  // namespace candybar::m3g
