#pragma once

#include "m3g/object3d.h"

namespace candybar::m3g {

// A colour that things fade to with their distance from the camera.
class Fog final : public Object3D {
public:
  static constexpr ClassInfo info{"Fog", &Object3D::info};

  static constexpr int EXPONENTIAL = 80;
  static constexpr int LINEAR = 81;

  static Ref<Fog> create(Heap& heap);

  int getMode() const { return mode_; }
  void setMode(int mode);
  int getColor() const { return color_; }
  void setColor(int rgb) { color_ = rgb & 0xffffff; }
  float getDensity() const { return density_; }
  void setDensity(float density);

  float getNearDistance() const { return near_; }
  float getFarDistance() const { return far_; }
  void setLinear(float near, float far);

private:
  explicit Fog(Heap& heap) : Object3D(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;

  int mode_ = LINEAR;
  int color_ = 0;
  float density_ = 1;
  float near_ = 0;
  float far_ = 1;
};

}  // namespace candybar::m3g
