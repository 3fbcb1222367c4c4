#include "graphics/frame_grid.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/fields.h"
#include "graphics/kernels.h"

namespace candybar {
namespace {

// The smallest rectangle around the pixels that are not transparent. A wholly transparent frame
// gives a rectangle of one pixel, so that no patch is empty.
Rect visibleBounds(const PixelView& pixels, Size size) {
  Rect bounds;
  for (int y = 0; y < size.height; ++y) {
    int left = 0;
    int right = size.width;
    while (left < right && (pixels.at({left, y}) & alphaMask) == 0) ++left;
    while (left < right && (pixels.at({right - 1, y}) & alphaMask) == 0) --right;
    bounds = bounds.united({left, y, right - left, 1});
  }
  return bounds.empty() ? Rect{0, 0, 1, 1} : bounds;
}

}  // namespace

FrameGrid::FrameGrid(Ref<Image> image, Size frameSize)
    : image_(std::move(image)), frameSize_(frameSize) {
  const Size whole = image_->size();
  if (!cut()) {
    throw IllegalArgumentException(fmt::format("a {}x{} image cannot be cut into pieces of {}x{}",
                                               whole.width, whole.height, frameSize.width,
                                               frameSize.height));
  }
  table_ = image_->frameTable(frameSize);
}

// A frame is measured when it is first used, so that a huge atlas costs only what is shown of it.
Image::Frame FrameGrid::measure(int index) const {
  const Point origin{index % columns_ * frameSize_.width, index / columns_ * frameSize_.height};
  Image::Frame frame{origin, Rect::of(frameSize_), image_->opacity(), true};
  if (table_ == nullptr) return frame;
  if (frame.opacity != Opacity::opaque) {
    const PixelView pixels = image_->view(Rect::at(origin, frameSize_));
    frame.visible = visibleBounds(pixels, frameSize_);
    frame.opacity =
        bestKernels().classify(pixels.from(frame.visible.origin()), frame.visible.size());
  }
  return table_[index] = frame;
}

bool FrameGrid::cut() {
  const Size whole = image_->size();
  if (frameSize_.width < 1 || frameSize_.height < 1 || whole.width % frameSize_.width != 0 ||
      whole.height % frameSize_.height != 0) {
    return false;
  }
  columns_ = whole.width / frameSize_.width;
  count_ = columns_ * (whole.height / frameSize_.height);
  return true;
}

void FrameGrid::listFields(Fields& fields) {
  // Frames without their clear margins count as less work to draw.
  bool isTrimmed = table_ != nullptr;
  fields.notNull("image", image_);
  fields("frameSize", frameSize_);
  fields("trimmed", isTrimmed);
  fields.unstored(columns_, count_);
  if (!fields.isLoading()) return;
  fields.require(cut(), "frames do not tile their image");
  table_ = isTrimmed ? image_->findFrameTable(frameSize_) : nullptr;
}

}  // namespace candybar
