#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/heap.h"
#include "base/object.h"
#include "graphics/drawn_texts.h"
#include "graphics/pixels.h"
#include "graphics/transform.h"

namespace candybar {

class Graphics;
class GraphicsContext;
class SharpLayers;

// A rectangle of pixels. Every factory throws OutOfMemoryError if they do not fit the heap, and
// IllegalArgumentException for a side below 1.
class Image final : public Object {
public:
  static constexpr ClassInfo info{"Image", &Object::info};

  // Mutable, opaque and white.
  static Ref<Image> create(Heap& heap, Size size);

  // Mutable with an alpha channel, and clear. MIDP itself has no such image.
  static Ref<Image> createTransparent(Heap& heap, Size size);

  // Mutable, with this colour in every pixel, even under an alpha of 0.
  static Ref<Image> createFilled(Heap& heap, Size size, Argb color);

  // A mutable copy with exactly the source's pixels. It has an alpha channel if they need one.
  static Ref<Image> createMutableCopy(const Image& source);

  // Decodes part of a byte array. Throws IllegalArgumentException if it is no image.
  static Ref<Image> createFromBytes(Heap& heap, std::string_view data, int offset, int length);

  // Decodes a resource or stream. Throws IOException, naming it, if it is no image.
  static Ref<Image> createFromFile(Heap& heap, std::string_view content, std::string_view name);

  // An immutable snapshot, which is the source itself if that is immutable.
  static Ref<Image> createCopy(Image& source);

  static Ref<Image> createFromRegion(const Image& source, Rect region, int transform);
  static Ref<Image> createRGBImage(Heap& heap, std::span<const Argb> rgb, Size size,
                                   bool processAlpha);

  int getWidth() const { return size_.width; }
  int getHeight() const { return size_.height; }
  bool isMutable() const { return mutable_; }

  // Throws IllegalStateException if the image is immutable.
  Ref<Graphics> getGraphics(GraphicsContext& context);

  void getRGB(std::span<Argb> rgb, int offset, int scanlength, Rect region) const;

  // The rest is not part of MIDP, and does not check its arguments.

  Size size() const { return size_; }
  Rect bounds() const { return Rect::of(size_); }
  Opacity opacity() const { return opacity_; }

  // Row by row, with no gaps.
  std::span<const Argb> pixels() const { return pixels_; }
  std::span<const Argb> row(int y) const {
    return pixels().subspan(static_cast<std::size_t>(y) * size_.width, size_.width);
  }

  // XXH3 of the pixels.
  std::uint64_t hash() const;

  // Replaces pixels of this mutable image with `region` of `source`, which may be this image.
  // Whatever lies outside either image is left out.
  void copyFrom(const Image& source, Rect region, Point to);

  // The strings on it. There are none unless its phone has a DrawingObserver.
  std::span<const DrawnTexts::Entry> texts() const;

  // With sharper 3D, the same picture with sides `sharpness` times as long. While the image shows
  // no 3D there are no such pixels, and the sharpness is 1.
  int sharpness() const;
  std::span<const Argb> sharpPixels() const;

  // The pixels of a region that lies within the image and is not empty, as transformed.
  PixelView view(const Rect& region, Transform transform = {}) const;

  // The whole image, with its top left corner at `position`.
  Patch patch(Point position) const {
    return {view(bounds()), Rect::at(position, size_), opacity_};
  }

  // Throws IllegalArgumentException unless the region lies within the image.
  void checkRegion(const Rect& region) const {
    if (!bounds().contains(region)) refuseRegion(region);
  }

private:
  friend class FrameGrid;
  friend class Graphics;
  friend class SharpLayers;

  // A pixel that std::vector leaves uninitialised. Zeroing pixels one by one would take five times
  // as long as filling them with a kernel.
  struct UnsetPixel {
    UnsetPixel() {}  // NOLINT(modernize-use-equals-default)
    Argb value;
  };

  // What is known of one frame of an immutable image.
  struct Frame {
    Point origin;
    Rect visible;  // Relative to the frame's origin. Pixels outside it are transparent.
    Opacity opacity = Opacity::translucent;
    bool measured = false;
  };
  struct FrameTable {
    Size frameSize;
    std::vector<Frame> frames;
  };

  Image(Heap& heap, Size size, bool isMutable, Argb color);
  ~Image() override;
  void listFields(Fields& fields) override;
  void listPixels(Fields& fields);
  void listCaches(Fields& fields);

  template <class Filler>
  static Ref<Image> createImmutable(Heap& heap, Size size, Filler fill);
  static Ref<Image> decode(Heap& heap, std::string_view bytes);

  Surface surface() { return {pixels_.data(), size_.width, size_}; }
  [[noreturn]] void refuseRegion(const Rect& region) const;
  bool chargeCache(std::size_t bytes) const;
  bool transpose() const;
  Frame* frameTable(Size frameSize) const;
  Frame* findFrameTable(Size frameSize) const;
  std::size_t frameTableBytes(Size frameSize) const;
  Frame* addFrameTable(Size frameSize) const;
  void noteText(TextView text, Point corner, Rect area);

  // `area` of this image now shows `source`, moved by `shift`.
  void carryTexts(const Image& source, Point shift, Rect area);

  Size size_;
  bool mutable_;
  Opacity opacity_;
  HeapVector<UnsetPixel> storage_;
  std::span<Argb> pixels_;              // Within the storage.
  std::unique_ptr<DrawnTexts> texts_;   // Null until there is one.
  SharpLayers* sharpLayers_ = nullptr;  // Null unless they hold a layer for this image.

  // Caches, which only immutable images have. They change the speed and never the result.
  mutable bool paysForTransposed_ = false;  // After loading, the copy is made only when it is used.
  mutable std::vector<Argb> transposedStorage_;
  mutable std::span<Argb> transposed_;
  mutable std::vector<FrameTable> frameTables_;
  mutable std::size_t cacheBytes_ = 0;
};

[[gnu::always_inline]] inline PixelView Image::view(const Rect& region, Transform transform) const {
  PixelView source{pixels_.data(), 1, size_.width};
  // A quarter turn reads down the columns, which lie side by side in the transposed copy.
  if (transform.swapsAxes() && (!transposed_.empty() || transpose())) {
    source = {transposed_.data(), size_.height, 1};
  }
  source = source.from({region.x + (transform.flipsX() ? region.width - 1 : 0),
                        region.y + (transform.flipsY() ? region.height - 1 : 0)});
  if (transform.flipsX()) source.stepX = -source.stepX;
  if (transform.flipsY()) source.stepY = -source.stepY;
  if (transform.swapsAxes()) std::swap(source.stepX, source.stepY);
  return source;
}

}  // namespace candybar
