#pragma once

#include "m3g/appearance/image2d.h"
#include "m3g/transformable.h"

namespace candybar::m3g {

// An image, and how it is laid on triangles.
class Texture2D final : public Transformable {
public:
  static constexpr ClassInfo info{"Texture2D", &Transformable::info};

  static constexpr int FILTER_BASE_LEVEL = 208;
  static constexpr int FILTER_LINEAR = 209;
  static constexpr int FILTER_NEAREST = 210;

  static constexpr int FUNC_ADD = 224;
  static constexpr int FUNC_BLEND = 225;
  static constexpr int FUNC_DECAL = 226;
  static constexpr int FUNC_MODULATE = 227;
  static constexpr int FUNC_REPLACE = 228;

  static constexpr int WRAP_CLAMP = 240;
  static constexpr int WRAP_REPEAT = 241;

  static Ref<Texture2D> create(Image2D& image);

  // Its sides are powers of two, up to limits::textureSide.
  Image2D* getImage() const { return image_.get(); }
  void setImage(Image2D& image);

  int getLevelFilter() const { return levelFilter_; }
  int getImageFilter() const { return imageFilter_; }
  void setFiltering(int levelFilter, int imageFilter);

  int getWrappingS() const { return wrapS_; }
  int getWrappingT() const { return wrapT_; }
  void setWrapping(int wrapS, int wrapT);

  int getBlending() const { return blending_; }
  void setBlending(int func);
  int getBlendColor() const { return blendColor_; }
  void setBlendColor(int rgb) { blendColor_ = rgb & 0xffffff; }

private:
  explicit Texture2D(Image2D& image);
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

  Ref<Image2D> image_;
  int levelFilter_ = FILTER_BASE_LEVEL;
  int imageFilter_ = FILTER_NEAREST;
  int wrapS_ = WRAP_REPEAT;
  int wrapT_ = WRAP_REPEAT;
  int blending_ = FUNC_MODULATE;
  int blendColor_ = 0;
};

}  // namespace candybar::m3g
