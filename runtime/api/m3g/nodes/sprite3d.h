#pragma once

#include "m3g/appearance/appearance.h"
#include "m3g/nodes/node.h"

namespace candybar::m3g {

// An image at a point in space, which always faces the screen.
class Sprite3D final : public Node {
public:
  static constexpr ClassInfo info{"Sprite3D", &Node::info};

  static Ref<Sprite3D> create(bool scaled, Image2D& image, Appearance* appearance);

  bool isScaled() const { return isScaled_; }
  Appearance* getAppearance() const { return appearance_.get(); }
  void setAppearance(Appearance* appearance) { appearance_ = appearance; }

  // Setting the image resets the crop rectangle.
  Image2D* getImage() const { return image_.get(); }
  void setImage(Image2D& image);

  // A negative side flips the image. No side is longer than limits::spriteCropSide.
  void setCrop(Rect crop);
  int getCropX() const { return crop_.x; }
  int getCropY() const { return crop_.y; }
  int getCropWidth() const { return crop_.width; }
  int getCropHeight() const { return crop_.height; }

  Rect crop() const { return crop_; }

private:
  Sprite3D(bool scaled, Image2D& image, Appearance* appearance);
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

  bool isScaled_;
  Ref<Image2D> image_;
  Ref<Appearance> appearance_;
  Rect crop_;
};

}  // namespace candybar::m3g
