#include "mascot/texture.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "graphics/image.h"
#include "mascot/costs.h"
#include "mascot/formats/bmp.h"

namespace candybar::mascot {

Ref<Texture> Texture::createBlank(Heap& heap) {
  return new Texture(heap);
}

Ref<Texture> Texture::createFromTexels(Heap& heap, Size size, std::span<const Argb> texels,
                                       bool isForModel) {
  heap.noteWork(texels.size() * work::perTexel);
  const Ref<Texture> texture = createBlank(heap);
  texture->isForModel_ = isForModel;
  texture->texels_.assign(texels.begin(), texels.end());
  texture->size_ = size;
  if (!isForModel) {
    // A sphere map is added to the colour, and its colour key adds nothing.
    std::ranges::replace_if(texture->texels_, [](Argb texel) { return texel >> 24 == 0; }, 0);
  }
  return texture;
}

Ref<Texture> Texture::create(Heap& heap, std::string_view file, bool isForModel) {
  const Bitmap bitmap = readBmp(file);
  return createFromTexels(heap, bitmap.size, bitmap.pixels, isForModel);
}

Ref<Texture> Texture::createFromImage(const Image& image, Rect region, bool isForModel) {
  image.checkRegion(region);
  if (region.empty() || std::max(region.width, region.height) > limits::mascotTextureSide) {
    throw IllegalArgumentException(
        fmt::format("a texture's sides must be 1 to {}", limits::mascotTextureSide));
  }
  std::vector<Argb> texels(region.size().area());
  image.getRGB(texels, 0, region.width, region);
  return createFromTexels(image.heap(), region.size(), texels, isForModel);
}

void Texture::dispose() {
  size_ = {};
  texels_ = HeapVector<Argb>(heap());
}

void Texture::checkUse(Use use) const {
  if (isForModel_ == (use == Use::model)) return;
  throw IllegalArgumentException(isForModel_ ? "the texture is for a model, not a sphere map"
                                             : "the texture is a sphere map, not for a model");
}

void Texture::listFields(Fields& fields) {
  fields("isForModel", isForModel_);
  fields.within("size", size_, 0, limits::mascotTextureSide);
  fields("texels", texels_);
  fields.require(std::cmp_equal(texels_.size(), size_.area()), "a texture has the wrong size");
}

}  // namespace candybar::mascot
