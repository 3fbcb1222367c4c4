#pragma once

#include "graphics/image.h"

namespace candybar {

// An image cut into equal frames, numbered row by row from 0: a sprite's frames or a layer's tiles.
class FrameGrid {
public:
  // Throws IllegalArgumentException unless the frames tile the image exactly.
  FrameGrid(Ref<Image> image, Size frameSize);

  const Ref<Image>& image() const { return image_; }
  Size frameSize() const { return frameSize_; }
  int count() const { return count_; }

  // A frame, transformed, with its top left corner at `position`. Its clear margins may be cut off,
  // so the patch can be smaller than the frame.
  [[gnu::always_inline]] Patch patch(int index, Point position, Transform transform = {}) const {
    const Image::Frame frame = table_ && table_[index].measured ? table_[index] : measure(index);
    return {image_->view(frame.visible.translated(frame.origin), transform),
            transform.apply(frame.visible, frameSize_).translated(position), frame.opacity};
  }

  void listFields(Fields& fields);

private:
  // Returns false unless the frames tile the image exactly.
  bool cut();
  Image::Frame measure(int index) const;

  Ref<Image> image_;
  Size frameSize_;
  int columns_ = 0;
  int count_ = 0;
  // Owned by the image, and shared by grids with this frame size. May be null.
  Image::Frame* table_ = nullptr;
};

}  // namespace candybar
