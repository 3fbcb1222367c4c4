#pragma once

#include "graphics/pixels.h"
#include "m3g/object3d.h"

namespace candybar::m3g {

// How a surface answers to light.
class Material final : public Object3D {
public:
  static constexpr ClassInfo info{"Material", &Object3D::info};

  static constexpr int AMBIENT = 1024;
  static constexpr int DIFFUSE = 2048;
  static constexpr int EMISSIVE = 4096;
  static constexpr int SPECULAR = 8192;

  // Only the diffuse colour has an alpha. That of the others is 0.
  struct Colors {
    Argb ambient = 0x00333333;
    Argb diffuse = 0xffcccccc;
    Argb emissive = 0;
    Argb specular = 0;
  };

  static Ref<Material> create(Heap& heap);

  // Several targets can be set at once.
  int getColor(int target) const;
  void setColor(int target, int argb);

  float getShininess() const { return shininess_; }
  void setShininess(float shininess);
  bool isVertexColorTrackingEnabled() const { return tracksVertexColors_; }
  void setVertexColorTrackingEnable(bool enable) { tracksVertexColors_ = enable; }

  const Colors& colors() const { return colors_; }

private:
  explicit Material(Heap& heap) : Object3D(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;

  Colors colors_;
  float shininess_ = 0;
  bool tracksVertexColors_ = false;
};

}  // namespace candybar::m3g
