#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/heap.h"
#include "base/object.h"
#include "graphics/bitmap.h"

namespace candybar {
class Image;
}

namespace candybar::mascot {

// A picture for a model's polygons, or a sphere map for them to reflect.
class Texture final : public Object {
public:
  static constexpr ClassInfo info{"micro3d.Texture", &Object::info};

  enum class Use : std::uint8_t { model, sphereMap };

  // Throws RuntimeException unless it is a BMP file with a palette.
  static Ref<Texture> create(Heap& heap, std::string_view file, bool isForModel);

  // Only J-Phone has this. The image's clear pixels are the colour key.
  static Ref<Texture> createFromImage(const Image& image, Rect region, bool isForModel);

  // As one is after `dispose`: it has no texels, and what has it is not drawn.
  static Ref<Texture> createBlank(Heap& heap);

  void dispose();

  // Throws IllegalArgumentException if it was made for the other use.
  void checkUse(Use use) const;

  Size size() const { return size_; }

  // Row by row. Those of the colour key have an alpha of 0.
  std::span<const Argb> texels() const { return texels_; }

private:
  explicit Texture(Heap& heap) : Object(heap, info), texels_(heap) {}
  void listFields(Fields& fields) override;

  static Ref<Texture> createFromBitmap(Heap& heap, Bitmap bitmap, bool isForModel);

  bool isForModel_ = true;
  Size size_;
  HeapVector<Argb> texels_;
};

}  // namespace candybar::mascot
