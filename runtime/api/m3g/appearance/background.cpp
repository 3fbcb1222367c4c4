#include "m3g/appearance/background.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<Background> Background::create(Heap& heap) {
  return new Background(heap);
}

Ref<Object3D> Background::copy() const {
  return new Background(*this);
}

void Background::setImage(Image2D* image) {
  if (image != nullptr) {
    checkConstant("format for a background", image->getFormat(), Image2D::RGB, Image2D::RGBA);
    crop_ = Rect::of(image->size());
  }
  image_ = image;
}

void Background::setImageMode(int modeX, int modeY) {
  checkConstant("image mode", modeX, BORDER, REPEAT);
  checkConstant("image mode", modeY, BORDER, REPEAT);
  modeX_ = modeX;
  modeY_ = modeY;
}

void Background::setCrop(Rect crop) {
  if (crop.width < 0 || crop.height < 0) {
    throw IllegalArgumentException(
        fmt::format("a crop of {}x{} has a negative side", crop.width, crop.height));
  }
  crop_ = crop;
}

void Background::listReferences(std::vector<Object3D*>& references) const {
  Object3D::listReferences(references);
  references.push_back(image_.get());
}

void Background::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields("clearsColor", clearsColor_);
  fields("clearsDepth", clearsDepth_);
  fields("color", color_);
  fields.within("modeX", modeX_, BORDER, REPEAT);
  fields.within("modeY", modeY_, BORDER, REPEAT);
  fields("image", image_);
  if (fields.isLoading()) setImage(image_.get());
  fields("crop", crop_);
  if (fields.isLoading()) setCrop(crop_);
}

}  // namespace candybar::m3g
