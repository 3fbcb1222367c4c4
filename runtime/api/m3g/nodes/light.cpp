#include "m3g/nodes/light.h"

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<Light> Light::create(Heap& heap) {
  return new Light(heap);
}

Ref<Object3D> Light::copy() const {
  return new Light(*this);
}

void Light::setMode(int mode) {
  checkConstant("light mode", mode, AMBIENT, SPOT);
  mode_ = mode;
}

void Light::setSpotAngle(float angle) {
  checkRange("the spot angle", angle, 0, 90);
  spotAngle_ = angle;
}

void Light::setSpotExponent(float exponent) {
  checkRange("the spot exponent", exponent, 0, 128);
  spotExponent_ = exponent;
}

void Light::setAttenuation(float constant, float linear, float quadratic) {
  if (constant < 0 || linear < 0 || quadratic < 0) {
    throw IllegalArgumentException("an attenuation is negative");
  }
  if (constant + linear + quadratic == 0) throw IllegalArgumentException("all attenuations are 0");
  attenuation_ = {constant, linear, quadratic};
}

void Light::listFields(Fields& fields) {
  Node::listFields(fields);
  fields.within("mode", mode_, AMBIENT, SPOT);
  fields.within("color", color_, 0, 0xffffff);
  fields.bits("intensity", intensity_);
  fields.bits("spotAngle", spotAngle_);
  fields.bits("spotExponent", spotExponent_);
  fields.bits("attenuation", attenuation_);
  if (!fields.isLoading()) return;
  setSpotAngle(spotAngle_);
  setSpotExponent(spotExponent_);
  setAttenuation(attenuation_[0], attenuation_[1], attenuation_[2]);
}

}  // namespace candybar::m3g
