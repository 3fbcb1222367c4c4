#include "m3g/appearance/compositing_mode.h"

#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<CompositingMode> CompositingMode::create(Heap& heap) {
  return new CompositingMode(heap);
}

Ref<Object3D> CompositingMode::copy() const {
  return new CompositingMode(*this);
}

void CompositingMode::setBlending(int mode) {
  checkConstant("blending mode", mode, ALPHA, REPLACE);
  blending_ = mode;
}

void CompositingMode::setAlphaThreshold(float threshold) {
  checkRange("the alpha threshold", threshold, 0, 1);
  alphaThreshold_ = threshold;
}

void CompositingMode::setDepthOffset(float factor, float units) {
  depthOffsetFactor_ = factor;
  depthOffsetUnits_ = units;
}

void CompositingMode::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields.within("blending", blending_, ALPHA, REPLACE);
  fields.bits("alphaThreshold", alphaThreshold_);
  fields("writesAlpha", writesAlpha_);
  fields("writesColor", writesColor_);
  fields("writesDepth", writesDepth_);
  fields("testsDepth", testsDepth_);
  fields.bits("depthOffsetFactor", depthOffsetFactor_);
  fields.bits("depthOffsetUnits", depthOffsetUnits_);
  if (fields.isLoading()) setAlphaThreshold(alphaThreshold_);
}

}  // namespace candybar::m3g
