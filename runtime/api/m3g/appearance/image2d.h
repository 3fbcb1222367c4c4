#pragma once

#include <cstdint>

#include "graphics/pixels.h"
#include "m3g/appearance/pixel_formats.h"
#include "m3g/draw_cache.h"
#include "m3g/object3d.h"

namespace candybar {
class Image;
}

namespace candybar::m3g {

// The image of a texture, a sprite or a background, or a target to render to.
class Image2D final : public Object3D {
public:
  static constexpr ClassInfo info{"Image2D", &Object3D::info};

  static constexpr int ALPHA = 96;
  static constexpr int LUMINANCE = 97;
  static constexpr int LUMINANCE_ALPHA = 98;
  static constexpr int RGB = 99;
  static constexpr int RGBA = 100;

  using Bytes = std::span<const std::int8_t>;

  // Mutable, opaque and white. The other factories give immutable images.
  static Ref<Image2D> create(Heap& heap, int format, Size size);
  static Ref<Image2D> createFromBytes(Heap& heap, int format, Size size, Bytes image);
  static Ref<Image2D> createFromPalette(Heap& heap, int format, Size size, Bytes image,
                                        Bytes palette);
  static Ref<Image2D> createFromImage(int format, const Image& image);

  int getFormat() const { return format_; }
  int getWidth() const { return size_.width; }
  int getHeight() const { return size_.height; }
  bool isMutable() const { return isMutable_; }

  void set(Rect area, Bytes image);

  Size size() const { return size_; }
  bool hasColor() const { return format_ != ALPHA; }
  bool hasAlpha() const { return format_ != LUMINANCE && format_ != RGB; }

  // Row by row, with no gaps. A luminance is a grey, and a channel that the format lacks is 255.
  std::span<const Argb> pixels() const { return pixels_; }

  // For rendering to a mutable image. Call it before each change, since it empties the cache.
  Surface surfaceToChange();

  const DrawCache& drawCache() const { return cache_; }

private:
  Image2D(Heap& heap, int format, Size size, bool isMutable);
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listPixels(Fields& fields);

  int format_;
  Size size_;
  bool isMutable_;
  HeapVector<Argb> pixels_;
  DrawCache cache_;

  // An immutable image as keyframes store it, if it has few colours. The first keyframe finds out.
  std::optional<IndexedPixels> indexed_;
};

}  // namespace candybar::m3g
