#include "m3g/appearance/texture2d.h"

#include <fmt/core.h>

#include <bit>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<Texture2D> Texture2D::create(Image2D& image) {
  return new Texture2D(image);
}

Texture2D::Texture2D(Image2D& image) : Transformable(image.heap(), info) {
  setImage(image);
}

Ref<Object3D> Texture2D::copy() const {
  return new Texture2D(*this);
}

void Texture2D::setImage(Image2D& image) {
  for (const int side : {image.getWidth(), image.getHeight()}) {
    if (std::has_single_bit(static_cast<unsigned>(side)) && side <= limits::textureSide) continue;
    throw IllegalArgumentException(
        fmt::format("a texture is {}x{}, but its sides must be powers of two up to {}",
                    image.getWidth(), image.getHeight(), limits::textureSide));
  }
  image_ = &image;
}

void Texture2D::setFiltering(int levelFilter, int imageFilter) {
  checkConstant("level filter", levelFilter, FILTER_BASE_LEVEL, FILTER_NEAREST);
  checkConstant("image filter", imageFilter, FILTER_LINEAR, FILTER_NEAREST);
  levelFilter_ = levelFilter;
  imageFilter_ = imageFilter;
}

void Texture2D::setWrapping(int wrapS, int wrapT) {
  checkConstant("wrapping mode", wrapS, WRAP_CLAMP, WRAP_REPEAT);
  checkConstant("wrapping mode", wrapT, WRAP_CLAMP, WRAP_REPEAT);
  wrapS_ = wrapS;
  wrapT_ = wrapT;
}

void Texture2D::setBlending(int func) {
  checkConstant("texture function", func, FUNC_ADD, FUNC_REPLACE);
  blending_ = func;
}

void Texture2D::listReferences(std::vector<Object3D*>& references) const {
  Transformable::listReferences(references);
  references.push_back(image_.get());
}

void Texture2D::listFields(Fields& fields) {
  Transformable::listFields(fields);
  fields.notNull("image", image_);
  fields.within("levelFilter", levelFilter_, FILTER_BASE_LEVEL, FILTER_NEAREST);
  fields.within("imageFilter", imageFilter_, FILTER_LINEAR, FILTER_NEAREST);
  fields.within("wrapS", wrapS_, WRAP_CLAMP, WRAP_REPEAT);
  fields.within("wrapT", wrapT_, WRAP_CLAMP, WRAP_REPEAT);
  fields.within("blending", blending_, FUNC_ADD, FUNC_REPLACE);
  fields.within("blendColor", blendColor_, 0, 0xffffff);
  if (fields.isLoading()) setImage(*image_);
}

}  // namespace candybar::m3g
