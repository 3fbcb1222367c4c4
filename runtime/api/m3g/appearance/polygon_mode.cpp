#include "m3g/appearance/polygon_mode.h"

#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<PolygonMode> PolygonMode::create(Heap& heap) {
  return new PolygonMode(heap);
}

Ref<Object3D> PolygonMode::copy() const {
  return new PolygonMode(*this);
}

void PolygonMode::setCulling(int mode) {
  checkConstant("culling mode", mode, CULL_BACK, CULL_NONE);
  culling_ = mode;
}

void PolygonMode::setShading(int mode) {
  checkConstant("shading mode", mode, SHADE_FLAT, SHADE_SMOOTH);
  shading_ = mode;
}

void PolygonMode::setWinding(int mode) {
  checkConstant("winding", mode, WINDING_CCW, WINDING_CW);
  winding_ = mode;
}

void PolygonMode::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields.within("culling", culling_, CULL_BACK, CULL_NONE);
  fields.within("shading", shading_, SHADE_FLAT, SHADE_SMOOTH);
  fields.within("winding", winding_, WINDING_CCW, WINDING_CW);
  fields("lightsTwoSides", lightsTwoSides_);
  fields("hasLocalCamera", hasLocalCamera_);
  fields("correctsPerspective", correctsPerspective_);
}

}  // namespace candybar::m3g
