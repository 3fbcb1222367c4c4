#pragma once

#include "m3g/appearance/image2d.h"

namespace candybar::m3g {

// Whether and how the viewport is cleared.
class Background final : public Object3D {
public:
  static constexpr ClassInfo info{"Background", &Object3D::info};

  static constexpr int BORDER = 32;
  static constexpr int REPEAT = 33;

  static Ref<Background> create(Heap& heap);

  bool isColorClearEnabled() const { return clearsColor_; }
  void setColorClearEnable(bool enable) { clearsColor_ = enable; }
  bool isDepthClearEnabled() const { return clearsDepth_; }
  void setDepthClearEnable(bool enable) { clearsDepth_ = enable; }
  int getColor() const { return color_; }
  void setColor(int argb) { color_ = argb; }

  // It is RGB or RGBA. Setting one resets the crop rectangle.
  Image2D* getImage() const { return image_.get(); }
  void setImage(Image2D* image);

  int getImageModeX() const { return modeX_; }
  int getImageModeY() const { return modeY_; }
  void setImageMode(int modeX, int modeY);

  // No side is negative.
  void setCrop(Rect crop);
  int getCropX() const { return crop_.x; }
  int getCropY() const { return crop_.y; }
  int getCropWidth() const { return crop_.width; }
  int getCropHeight() const { return crop_.height; }

  Rect crop() const { return crop_; }

private:
  explicit Background(Heap& heap) : Object3D(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

  bool clearsColor_ = true;
  bool clearsDepth_ = true;
  int color_ = 0;
  Ref<Image2D> image_;
  int modeX_ = BORDER;
  int modeY_ = BORDER;
  Rect crop_;
};

}  // namespace candybar::m3g
