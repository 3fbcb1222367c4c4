#include "m3g/appearance/fog.h"

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<Fog> Fog::create(Heap& heap) {
  return new Fog(heap);
}

Ref<Object3D> Fog::copy() const {
  return new Fog(*this);
}

void Fog::setMode(int mode) {
  checkConstant("fog mode", mode, EXPONENTIAL, LINEAR);
  mode_ = mode;
}

void Fog::setDensity(float density) {
  if (density < 0) throw IllegalArgumentException("the fog density is negative");
  density_ = density;
}

void Fog::setLinear(float near, float far) {
  near_ = near;
  far_ = far;
}

void Fog::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields.within("mode", mode_, EXPONENTIAL, LINEAR);
  fields.within("color", color_, 0, 0xffffff);
  fields.bits("density", density_);
  fields.bits("near", near_);
  fields.bits("far", far_);
  if (fields.isLoading()) setDensity(density_);
}

}  // namespace candybar::m3g
