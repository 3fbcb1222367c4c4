#include "m3g/appearance/material.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<Material> Material::create(Heap& heap) {
  return new Material(heap);
}

Ref<Object3D> Material::copy() const {
  return new Material(*this);
}

int Material::getColor(int target) const {
  switch (target) {
    case AMBIENT: return static_cast<int>(colors_.ambient);
    case DIFFUSE: return static_cast<int>(colors_.diffuse);
    case EMISSIVE: return static_cast<int>(colors_.emissive);
    case SPECULAR: return static_cast<int>(colors_.specular);
    default:
      throw IllegalArgumentException(fmt::format(
          "the target {} is not Material's AMBIENT, DIFFUSE, EMISSIVE or SPECULAR", target));
  }
}

void Material::setColor(int target, int argb) {
  if (target == 0 || (target & ~(AMBIENT | DIFFUSE | EMISSIVE | SPECULAR)) != 0) {
    throw IllegalArgumentException(
        fmt::format("the target {} is not Material's AMBIENT, DIFFUSE, EMISSIVE or SPECULAR, or "
                    "several joined with |",
                    target));
  }
  const auto color = static_cast<Argb>(argb);
  if ((target & AMBIENT) != 0) colors_.ambient = color & ~alphaMask;
  if ((target & DIFFUSE) != 0) colors_.diffuse = color;
  if ((target & EMISSIVE) != 0) colors_.emissive = color & ~alphaMask;
  if ((target & SPECULAR) != 0) colors_.specular = color & ~alphaMask;
}

void Material::setShininess(float shininess) {
  checkRange("the shininess", shininess, 0, 128);
  shininess_ = shininess;
}

void Material::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields.within("ambient", colors_.ambient, 0, ~alphaMask);
  fields("diffuse", colors_.diffuse);
  fields.within("emissive", colors_.emissive, 0, ~alphaMask);
  fields.within("specular", colors_.specular, 0, ~alphaMask);
  fields.bits("shininess", shininess_);
  fields("tracksVertexColors", tracksVertexColors_);
  if (fields.isLoading()) setShininess(shininess_);
}

}  // namespace candybar::m3g
