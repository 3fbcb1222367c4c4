#pragma once

#include "m3g/nodes/node.h"

namespace candybar::m3g {

// A light source. A directional or spot light shines along its negative Z axis.
class Light final : public Node {
public:
  static constexpr ClassInfo info{"Light", &Node::info};

  static constexpr int AMBIENT = 128;
  static constexpr int DIRECTIONAL = 129;
  static constexpr int OMNI = 130;
  static constexpr int SPOT = 131;

  static Ref<Light> create(Heap& heap);

  int getMode() const { return mode_; }
  void setMode(int mode);
  int getColor() const { return color_; }
  void setColor(int rgb) { color_ = rgb & 0xffffff; }
  float getIntensity() const { return intensity_; }
  void setIntensity(float intensity) { intensity_ = intensity; }

  float getSpotAngle() const { return spotAngle_; }
  void setSpotAngle(float angle);
  float getSpotExponent() const { return spotExponent_; }
  void setSpotExponent(float exponent);

  float getConstantAttenuation() const { return attenuation_[0]; }
  float getLinearAttenuation() const { return attenuation_[1]; }
  float getQuadraticAttenuation() const { return attenuation_[2]; }
  void setAttenuation(float constant, float linear, float quadratic);

private:
  explicit Light(Heap& heap) : Node(heap, info, Kind::light) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;

  int mode_ = DIRECTIONAL;
  int color_ = 0xffffff;
  float intensity_ = 1;
  float spotAngle_ = 45;
  float spotExponent_ = 0;
  glm::vec3 attenuation_{1.0F, 0.0F, 0.0F};
};

}  // namespace candybar::m3g
