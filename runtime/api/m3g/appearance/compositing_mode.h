#pragma once

#include "m3g/object3d.h"

namespace candybar::m3g {

// How a fragment is tested, and combined with the pixel under it.
class CompositingMode final : public Object3D {
public:
  static constexpr ClassInfo info{"CompositingMode", &Object3D::info};

  static constexpr int ALPHA = 64;
  static constexpr int ALPHA_ADD = 65;
  static constexpr int MODULATE = 66;
  static constexpr int MODULATE_X2 = 67;
  static constexpr int REPLACE = 68;

  static Ref<CompositingMode> create(Heap& heap);

  int getBlending() const { return blending_; }
  void setBlending(int mode);
  float getAlphaThreshold() const { return alphaThreshold_; }
  void setAlphaThreshold(float threshold);

  bool isAlphaWriteEnabled() const { return writesAlpha_; }
  void setAlphaWriteEnable(bool enable) { writesAlpha_ = enable; }
  bool isColorWriteEnabled() const { return writesColor_; }
  void setColorWriteEnable(bool enable) { writesColor_ = enable; }
  bool isDepthWriteEnabled() const { return writesDepth_; }
  void setDepthWriteEnable(bool enable) { writesDepth_ = enable; }
  bool isDepthTestEnabled() const { return testsDepth_; }
  void setDepthTestEnable(bool enable) { testsDepth_ = enable; }

  float getDepthOffsetFactor() const { return depthOffsetFactor_; }
  float getDepthOffsetUnits() const { return depthOffsetUnits_; }
  void setDepthOffset(float factor, float units);

private:
  explicit CompositingMode(Heap& heap) : Object3D(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;

  int blending_ = REPLACE;
  float alphaThreshold_ = 0;
  bool writesAlpha_ = true;
  bool writesColor_ = true;
  bool writesDepth_ = true;
  bool testsDepth_ = true;
  float depthOffsetFactor_ = 0;
  float depthOffsetUnits_ = 0;
};

}  // namespace candybar::m3g
