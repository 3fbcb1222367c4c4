#pragma once

#include <array>

#include "base/limits.h"
#include "m3g/appearance/compositing_mode.h"
#include "m3g/appearance/fog.h"
#include "m3g/appearance/material.h"
#include "m3g/appearance/polygon_mode.h"
#include "m3g/appearance/texture2d.h"

namespace candybar::m3g {

// All that says how a submesh or a sprite is drawn. Any part may be null.
class Appearance final : public Object3D {
public:
  static constexpr ClassInfo info{"Appearance", &Object3D::info};

  static constexpr int maxLayer = 63;  // The lowest is its negative.

  static Ref<Appearance> create(Heap& heap);

  int getLayer() const { return layer_; }
  void setLayer(int layer);

  CompositingMode* getCompositingMode() const { return compositingMode_.get(); }
  void setCompositingMode(CompositingMode* mode) { compositingMode_ = mode; }
  Fog* getFog() const { return fog_.get(); }
  void setFog(Fog* fog) { fog_ = fog; }
  Material* getMaterial() const { return material_.get(); }
  void setMaterial(Material* material) { material_ = material; }
  PolygonMode* getPolygonMode() const { return polygonMode_.get(); }
  void setPolygonMode(PolygonMode* mode) { polygonMode_ = mode; }
  Texture2D* getTexture(int index) const;
  void setTexture(int index, Texture2D* texture);

  const std::array<Ref<Texture2D>, limits::textureUnits>& textures() const { return textures_; }

private:
  explicit Appearance(Heap& heap) : Object3D(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

  int layer_ = 0;
  Ref<CompositingMode> compositingMode_;
  Ref<Fog> fog_;
  Ref<Material> material_;
  Ref<PolygonMode> polygonMode_;
  std::array<Ref<Texture2D>, limits::textureUnits> textures_;
};

}  // namespace candybar::m3g
