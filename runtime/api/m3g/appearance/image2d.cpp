#include "m3g/appearance/image2d.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "graphics/image.h"
#include "m3g/checks.h"

namespace candybar::m3g {
namespace {

std::string_view charsOf(Image2D::Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Returns the number of pixels.
std::size_t checkImageShape(int format, Size size) {
  checkConstant("image format", format, Image2D::ALPHA, Image2D::RGBA);
  if (size.width <= 0 || size.height <= 0) {
    throw IllegalArgumentException(
        fmt::format("an image of {}x{} has no pixels", size.width, size.height));
  }
  return size.area();
}

}  // namespace

Ref<Image2D> Image2D::create(Heap& heap, int format, Size size) {
  checkImageShape(format, size);
  return new Image2D(heap, format, size, true);
}

Ref<Image2D> Image2D::createFromBytes(Heap& heap, int format, Size size, Bytes image) {
  const std::size_t area = checkImageShape(format, size);
  checkLength("the array of pixels", image.size(), area * bytesPerPixel(format));
  Ref<Image2D> created = new Image2D(heap, format, size, false);
  unpackPixels(format, charsOf(image), created->pixels_);
  return created;
}

Ref<Image2D> Image2D::createFromPalette(Heap& heap, int format, Size size, Bytes image,
                                        Bytes palette) {
  checkLength("the array of pixels", image.size(), checkImageShape(format, size));
  const std::size_t entry = bytesPerPixel(format);
  if (palette.size() < paletteEntries * entry && palette.size() % entry != 0) {
    throw IllegalArgumentException("the palette ends within a colour");
  }
  Ref<Image2D> created = new Image2D(heap, format, size, false);
  unpackIndexed(format, charsOf(image), charsOf(palette), created->pixels_);
  return created;
}

Ref<Image2D> Image2D::createFromImage(int format, const Image& image) {
  checkImageShape(format, image.size());
  Ref<Image2D> created = new Image2D(image.heap(), format, image.size(), false);
  // MIDP's mutable images count as RGB. Only the makers' APIs give one an alpha channel.
  const bool isRgb = image.isMutable() && image.opacity() == Opacity::opaque;
  convertPixels(format, image.pixels(), !isRgb, created->pixels_);
  return created;
}

Image2D::Image2D(Heap& heap, int format, Size size, bool isMutable)
    : Object3D(heap, info), format_(format), size_(size), isMutable_(isMutable), pixels_(heap) {
  if (static_cast<std::size_t>(size.area()) > limits::imagePixels) {
    throw OutOfMemoryError(fmt::format("an image of {}x{} is too large", size.width, size.height));
  }
  pixels_.assign(size.area(), ~Argb{0});
}

Ref<Object3D> Image2D::copy() const {
  return new Image2D(*this);
}

void Image2D::set(Rect area, Bytes image) {
  if (!isMutable_) throw IllegalStateException("the image is immutable");
  if (area.empty() || !Rect::of(size_).contains(area)) {
    throw IllegalArgumentException(fmt::format("{}x{} at {}, {} is not within an image of {}x{}",
                                               area.width, area.height, area.x, area.y, size_.width,
                                               size_.height));
  }
  const std::size_t rowBytes = area.width * bytesPerPixel(format_);
  checkLength("the array of pixels", image.size(), rowBytes * area.height);
  heap().noteWork(area.size().area() * sizeof(Argb));
  const Surface changed = surfaceToChange().part(area);
  for (int y = 0; y < area.height; ++y) {
    unpackPixels(format_, charsOf(image).substr(y * rowBytes),
                 {changed.row(y), static_cast<std::size_t>(area.width)});
  }
}

Surface Image2D::surfaceToChange() {
  cache_.invalidate(heap(), pixels().size_bytes());
  return {pixels_.data(), size_.width, size_};
}

void Image2D::listFields(Fields& fields) {
  Object3D::listFields(fields);
  if (fields.onlyFindsEdges()) return;
  fields.within("format", format_, ALPHA, RGBA);
  fields.within("size", size_, 1, limits::imagePixels);
  fields("isMutable", isMutable_);
  fields("drawCache", cache_);
  listPixels(fields);
}

// They are stored as the factories take them: as indices if there is a palette.
void Image2D::listPixels(Fields& fields) {
  std::string packed;
  std::string_view palette;
  std::string_view stored;
  if (fields.isSaving()) {
    if (!indexed_ && !isMutable_) indexed_ = packIndexed(format_, pixels_);
    if (indexed_) palette = indexed_->palette;
    if (palette.empty()) packed = packPixels(format_, pixels_);
    stored = palette.empty() ? packed : indexed_->indices;
  }
  fields.key("palette");
  palette = fields.bytes(palette);
  fields.key("pixels");
  stored = fields.bytes(stored);
  if (!fields.isLoading()) return;

  const std::size_t area = size_.area();
  fields.require(stored.size() == area * (palette.empty() ? bytesPerPixel(format_) : 1),
                 "an image lacks pixels");
  pixels_ = HeapVector<Argb>(area, heap());
  if (palette.empty()) return unpackPixels(format_, stored, pixels_);
  unpackIndexed(format_, stored, palette, pixels_);
}

}  // namespace candybar::m3g
