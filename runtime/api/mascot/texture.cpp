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
namespace {

// The engine takes a sphere map to be 64x64, whatever its size. Galaxy on Fire 2 has one of 32x32,
// which is then the top left quarter. The rest, and the colour key, reflect nothing.
Bitmap sphereMapOf(const Bitmap& picture) {
  constexpr Size size{64, 64};
  Bitmap map{size, std::vector<Argb>(size.area())};
  for (int y = 0; y < std::min(size.height, picture.size.height); ++y) {
    for (int x = 0; x < std::min(size.width, picture.size.width); ++x) {
      const Argb texel = picture.pixels[y * picture.size.width + x];
      if ((texel & alphaMask) != 0) map.pixels[y * size.width + x] = texel;
    }
  }
  return map;
}

}  // namespace

Ref<Texture> Texture::createBlank(Heap& heap) {
  return new Texture(heap);
}

Ref<Texture> Texture::createFromBitmap(Heap& heap, Bitmap bitmap, bool isForModel) {
  heap.noteWork(bitmap.pixels.size() * work::perTexel);
  if (!isForModel) bitmap = sphereMapOf(bitmap);
  const Ref<Texture> texture = createBlank(heap);
  texture->isForModel_ = isForModel;
  texture->texels_.assign(bitmap.pixels.begin(), bitmap.pixels.end());
  texture->size_ = bitmap.size;
  return texture;
}

Ref<Texture> Texture::create(Heap& heap, std::string_view file, bool isForModel) {
  return createFromBitmap(heap, readBmp(file), isForModel);
}

Ref<Texture> Texture::createFromImage(const Image& image, Rect region, bool isForModel) {
  image.checkRegion(region);
  if (region.empty() || std::max(region.width, region.height) > limits::mascotTextureSide) {
    throw IllegalArgumentException(
        fmt::format("a texture's sides must be 1 to {}", limits::mascotTextureSide));
  }
  Bitmap bitmap{region.size(), std::vector<Argb>(region.size().area())};
  image.getRGB(bitmap.pixels, 0, region.width, region);
  return createFromBitmap(image.heap(), std::move(bitmap), isForModel);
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
