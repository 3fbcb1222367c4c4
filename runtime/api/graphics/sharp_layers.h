// Sharper 3D. An image that 3D has been drawn on gets a layer with several times its resolution.
// Whatever is drawn on the image after that is drawn on the layer too: 2D in enlarged pixels, and
// an image that has a layer from that layer. Only front ends look at the result.
//
// Layers are no part of the MIDlet's memory, cost no emulated time and are not stored in keyframes.
// An image may lose its layer at any time, which only makes it look as it does on the phone.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "graphics/kernels.h"

namespace candybar {

class Image;

// One phone's layers. Each call must come before the image's own pixels change, and takes an area
// that lies within the image and is not empty.
class SharpLayers {
public:
  // A layer's sides are `factor` times its image's. All together stay within `maxBytes`.
  SharpLayers(int factor, std::size_t maxBytes);
  ~SharpLayers();
  SharpLayers(const SharpLayers&) = delete;
  SharpLayers& operator=(const SharpLayers&) = delete;

  int factor() const { return factor_; }
  std::size_t bytes() const;

  // These take an image that has a layer.
  std::span<const Argb> pixelsOf(const Image& image);
  void drop(Image& image);
  void fill(Image& image, Rect area, Argb color);

  // Runs `paint`, which draws in opaque colours on the image, and enlarges the pixels that it sets.
  void trace(Image& image, Rect area, const std::function<void()>& paint);

  // The image's whole layer, for 3D to be drawn in `area`. It is empty if there is no room.
  Surface prepareForScene(Image& image, Rect area);

  // `covers` says that the blit leaves nothing of what was there.
  void draw(Image& image, Rect area, const PixelView& from, Kernels::Blit blit, bool covers);

private:
  struct Layer {
    Image* image = nullptr;  // Null while the memory waits for another image of this size.
    std::unique_ptr<Argb[]> storage;
    Surface surface;
    Rect detail;  // In the image's pixels. Outside it the layer is only an enlargement.
    std::uint64_t lastUse = 0;
  };
  struct Source;

  Layer& layerOf(const Image& image);
  Source findSource(const PixelView& from, Size size);
  Layer* addLayer(Image& image, const Layer* kept);
  Layer* allocate(Size size, const Layer* kept);
  void drawEnlarged(const Layer& layer, Rect area, const PixelView& from, Kernels::Blit blit);
  void keepTraced(const Layer& layer, Rect area);

  const Kernels& kernels_;
  int factor_;
  std::size_t maxBytes_;
  std::vector<std::unique_ptr<Layer>> layers_;
  std::uint64_t useCount_ = 0;
  std::vector<Argb> row_;
  std::vector<Argb> enlargedRow_;
  std::vector<Argb> underShape_;
};

}  // namespace candybar
