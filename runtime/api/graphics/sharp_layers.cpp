#include "graphics/sharp_layers.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "base/limits.h"
#include "graphics/image.h"
#include "graphics/scene_target.h"

namespace candybar {
namespace {

// How a view walks over an image: where it starts, and the steps along its rows and columns.
struct Walk {
  Point first;
  Point across;
  Point down;

  Walk transposed() const { return {{first.y, first.x}, {across.y, across.x}, {down.y, down.x}}; }

  // The pixels that a view of this size reads.
  Rect region(Size size) const {
    const Point last = first + Point{across.x * (size.width - 1) + down.x * (size.height - 1),
                                     across.y * (size.width - 1) + down.y * (size.height - 1)};
    return Rect::at(first, {1, 1}).united(Rect::at(last, {1, 1}));
  }

  // The same walk over an enlargement. One that runs backwards starts at the far side of a block.
  PixelView over(const Surface& surface, int factor) const {
    const auto start = [&](int pixel, int step) {
      return pixel * factor + (step < 0 ? factor - 1 : 0);
    };
    return {surface.row(start(first.y, across.y + down.y)) + start(first.x, across.x + down.x),
            across.x + across.y * surface.stride, down.x + down.y * surface.stride};
  }
};

// Nothing if the view is of other pixels. The rows must be longer than one pixel.
std::optional<Walk> walkOver(std::span<const Argb> pixels, int rowLength, const PixelView& view) {
  constexpr std::less<const Argb*> isBefore;
  if (isBefore(view.origin, pixels.data()) ||
      !isBefore(view.origin, std::to_address(pixels.end()))) {
    return std::nullopt;
  }
  const auto pointAt = [&](std::ptrdiff_t offset) {
    return Point{static_cast<int>(offset % rowLength), static_cast<int>(offset / rowLength)};
  };
  return Walk{pointAt(view.origin - pixels.data()), pointAt(view.stepX), pointAt(view.stepY)};
}

std::size_t bytesOf(Size size) {
  return size.area() * sizeof(Argb);
}

}  // namespace

// Pixels that are drawn from a layer.
struct SharpLayers::Source {
  const Layer* layer = nullptr;
  PixelView pixels;
};

SharpLayers::SharpLayers(int factor, std::size_t maxBytes)
    : kernels_(bestKernels()), factor_(factor), maxBytes_(maxBytes) {}

SharpLayers::~SharpLayers() {
  for (const std::unique_ptr<Layer>& layer : layers_) {
    if (layer->image != nullptr) layer->image->sharpLayers_ = nullptr;
  }
}

std::size_t SharpLayers::bytes() const {
  std::size_t total = 0;
  for (const std::unique_ptr<Layer>& layer : layers_) total += bytesOf(layer->surface.size);
  return total;
}

std::span<const Argb> SharpLayers::pixelsOf(const Image& image) {
  const Surface& surface = layerOf(image).surface;
  return {surface.origin, static_cast<std::size_t>(surface.size.area())};
}

// Most games clear the screen for each frame, so the memory is kept.
void SharpLayers::drop(Image& image) {
  Layer& layer = layerOf(image);
  layer.image = nullptr;
  layer.lastUse = 0;
  image.sharpLayers_ = nullptr;
}

void SharpLayers::fill(Image& image, Rect area, Argb color) {
  const Layer& layer = layerOf(image);
  if (area.contains(layer.detail)) return drop(image);
  kernels_.fill(layer.surface.part(enlarged(area, factor_)), color);
}

// The area is cleared first, so that a pixel is noticed even if it is set to the colour that it
// had.
void SharpLayers::trace(Image& image, Rect area, const std::function<void()>& paint) {
  const Layer& layer = layerOf(image);
  underShape_.resize(area.size().area());
  kernels_.copy({underShape_.data(), area.width, area.size()}, image.view(area));
  kernels_.fill(image.surface().part(area), 0);
  image.sharpLayers_ = nullptr;  // The shape's parts are not followed one by one.
  try {
    paint();
  } catch (...) {
    keepTraced(layer, area);
    throw;
  }
  keepTraced(layer, area);
}

void SharpLayers::keepTraced(const Layer& layer, Rect area) {
  layer.image->sharpLayers_ = this;
  const Surface traced = layer.image->surface().part(area);
  for (int y = 0; y < area.height; ++y) {
    Argb* row = traced.row(y);
    const Argb* under = &underShape_[std::ptrdiff_t{y} * area.width];
    for (int x = 0; x < area.width;) {
      const Argb color = row[x];
      const int first = x;
      while (x < area.width && row[x] == color) ++x;
      if (color == 0) {
        std::copy(under + first, under + x, row + first);
      } else {
        const Rect run{area.x + first, area.y + y, x - first, 1};
        kernels_.fill(layer.surface.part(enlarged(run, factor_)), color);
      }
    }
  }
}

Surface SharpLayers::prepareForScene(Image& image, Rect area) {
  if (image.sharpLayers_ == nullptr) {
    const Layer* added = addLayer(image, nullptr);
    if (added == nullptr) return {};
    drawEnlarged(*added, image.bounds(), image.view(image.bounds()), kernels_.copy);
  }
  Layer& layer = layerOf(image);
  layer.detail = layer.detail.united(area);
  return layer.surface;
}

void SharpLayers::draw(Image& image, Rect area, const PixelView& from, Kernels::Blit blit,
                       bool covers) {
  const Source source = findSource(from, area.size());
  if (image.sharpLayers_ == nullptr) {
    const Layer* added = source.layer != nullptr ? addLayer(image, source.layer) : nullptr;
    if (added == nullptr) return;
    if (!covers || area != image.bounds()) {
      drawEnlarged(*added, image.bounds(), image.view(image.bounds()), kernels_.copy);
    }
  }
  Layer& layer = layerOf(image);
  const bool coversDetail = covers && area.contains(layer.detail);
  if (source.layer == nullptr) {
    return coversDetail ? drop(image) : drawEnlarged(layer, area, from, blit);
  }
  layer.detail = coversDetail ? area : layer.detail.united(area);
  blit(layer.surface.part(enlarged(area, factor_)), source.pixels);
}

// This counts as a use.
SharpLayers::Layer& SharpLayers::layerOf(const Image& image) {
  Layer& layer = **std::ranges::find(layers_, &image, &Layer::image);
  layer.lastUse = ++useCount_;
  return layer;
}

// Sprites, tiles and the makers' APIs all draw bare pixels. Finding their image by address serves
// them all, and adds nothing to their cost while there are no layers.
SharpLayers::Source SharpLayers::findSource(const PixelView& from, Size size) {
  for (const std::unique_ptr<Layer>& layer : layers_) {
    const Image* image = layer->image;
    if (image == nullptr) continue;
    std::optional<Walk> walk = walkOver(image->pixels_, image->getWidth(), from);
    if (const auto turned = walkOver(image->transposed_, image->getHeight(), from)) {
      walk = turned->transposed();
    }
    if (!walk) continue;
    if (walk->region(size).intersection(layer->detail).empty()) break;
    layer->lastUse = ++useCount_;
    return {layer.get(), walk->over(layer->surface, factor_)};
  }
  return {};
}

// Its pixels are not set. Returns null if it does not fit beside `kept`.
SharpLayers::Layer* SharpLayers::addLayer(Image& image, const Layer* kept) {
  // In an image that is one pixel thin, a step across could not be told from a step down.
  if (std::min(image.getWidth(), image.getHeight()) < 2) return nullptr;
  const Size size = enlarged(image.bounds(), factor_).size();
  const auto spare = std::ranges::find_if(layers_, [&](const std::unique_ptr<Layer>& layer) {
    return layer->image == nullptr && layer->surface.size == size;
  });
  Layer* layer = spare != layers_.end() ? spare->get() : allocate(size, kept);
  if (layer == nullptr) return nullptr;
  layer->image = &image;
  layer->detail = {};
  image.sharpLayers_ = this;
  return layer;
}

// Makes room by freeing the layers that have gone unused for longest. `kept` is the latest used.
SharpLayers::Layer* SharpLayers::allocate(Size size, const Layer* kept) {
  const std::size_t keptBytes = kept != nullptr ? bytesOf(kept->surface.size) : 0;
  if (bytesOf(size) + keptBytes > maxBytes_) return nullptr;
  while (bytes() + bytesOf(size) > maxBytes_ || layers_.size() == limits::sharpLayers) {
    const auto oldest = std::ranges::min_element(layers_, {}, &Layer::lastUse);
    if (Image* image = (*oldest)->image) image->sharpLayers_ = nullptr;
    layers_.erase(oldest);
  }
  auto layer = std::make_unique<Layer>();
  layer->storage = std::make_unique_for_overwrite<Argb[]>(size.area());
  layer->surface = {layer->storage.get(), size.width, size};
  return layers_.emplace_back(std::move(layer)).get();
}

void SharpLayers::drawEnlarged(const Layer& layer, Rect area, const PixelView& from,
                               Kernels::Blit blit) {
  row_.resize(area.width);
  enlargedRow_.resize(row_.size() * factor_);
  for (int y = 0; y < area.height; ++y) {
    kernels_.copy({row_.data(), area.width, {area.width, 1}}, from.from({0, y}));
    kernels_.stretch(row_.data(), area.width, factor_, enlargedRow_.data());
    blit(layer.surface.part(enlarged({area.x, area.y + y, area.width, 1}, factor_)),
         {enlargedRow_.data(), 1, 0});
  }
}

}  // namespace candybar
