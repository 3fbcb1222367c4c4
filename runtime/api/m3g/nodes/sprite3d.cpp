#include "m3g/nodes/sprite3d.h"

#include <algorithm>

#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<Sprite3D> Sprite3D::create(bool scaled, Image2D& image, Appearance* appearance) {
  return new Sprite3D(scaled, image, appearance);
}

Sprite3D::Sprite3D(bool scaled, Image2D& image, Appearance* appearance)
    : Node(image.heap(), info, Kind::sprite), isScaled_(scaled), appearance_(appearance) {
  setImage(image);
}

Ref<Object3D> Sprite3D::copy() const {
  return new Sprite3D(*this);
}

void Sprite3D::setImage(Image2D& image) {
  image_ = &image;
  crop_ = {0, 0, std::min(image.getWidth(), limits::spriteCropSide),
           std::min(image.getHeight(), limits::spriteCropSide)};
}

void Sprite3D::setCrop(Rect crop) {
  checkRange("the crop width", crop.width, -limits::spriteCropSide, limits::spriteCropSide);
  checkRange("the crop height", crop.height, -limits::spriteCropSide, limits::spriteCropSide);
  crop_ = crop;
}

void Sprite3D::listReferences(std::vector<Object3D*>& references) const {
  Node::listReferences(references);
  references.insert(references.end(), {image_.get(), appearance_.get()});
}

void Sprite3D::listFields(Fields& fields) {
  Node::listFields(fields);
  fields("isScaled", isScaled_);
  fields.notNull("image", image_);
  fields("appearance", appearance_);
  fields("crop", crop_);
  if (fields.isLoading()) setCrop(crop_);
}

}  // namespace candybar::m3g
