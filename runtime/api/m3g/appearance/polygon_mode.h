#pragma once

#include "m3g/object3d.h"

namespace candybar::m3g {

// Which sides of a triangle are drawn, and how they are shaded.
class PolygonMode final : public Object3D {
public:
  static constexpr ClassInfo info{"PolygonMode", &Object3D::info};

  static constexpr int CULL_BACK = 160;
  static constexpr int CULL_FRONT = 161;
  static constexpr int CULL_NONE = 162;
  static constexpr int SHADE_FLAT = 164;
  static constexpr int SHADE_SMOOTH = 165;
  static constexpr int WINDING_CCW = 168;
  static constexpr int WINDING_CW = 169;

  static Ref<PolygonMode> create(Heap& heap);

  int getCulling() const { return culling_; }
  void setCulling(int mode);
  int getShading() const { return shading_; }
  void setShading(int mode);
  int getWinding() const { return winding_; }
  void setWinding(int mode);

  bool isTwoSidedLightingEnabled() const { return lightsTwoSides_; }
  void setTwoSidedLightingEnable(bool enable) { lightsTwoSides_ = enable; }
  bool isLocalCameraLightingEnabled() const { return hasLocalCamera_; }
  void setLocalCameraLightingEnable(bool enable) { hasLocalCamera_ = enable; }
  bool isPerspectiveCorrectionEnabled() const { return correctsPerspective_; }
  void setPerspectiveCorrectionEnable(bool enable) { correctsPerspective_ = enable; }

private:
  explicit PolygonMode(Heap& heap) : Object3D(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;

  int culling_ = CULL_BACK;
  int shading_ = SHADE_SMOOTH;
  int winding_ = WINDING_CCW;
  bool lightsTwoSides_ = false;
  bool hasLocalCamera_ = false;
  bool correctsPerspective_ = false;
};

}  // namespace candybar::m3g
