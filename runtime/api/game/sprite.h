#pragma once

#include <cstdint>
#include <span>

#include "base/heap.h"
#include "game/collision.h"
#include "game/layer.h"
#include "graphics/frame_grid.h"

namespace candybar {

class TiledLayer;

// A layer that shows one frame of an image at a time. Frames are numbered row by row from 0, and
// the sequence lists which to show, in order. A call that throws changes nothing.
class Sprite final : public Layer {
public:
  static constexpr ClassInfo info{"Sprite", &Layer::info};

  static constexpr int TRANS_NONE = 0;
  static constexpr int TRANS_MIRROR_ROT180 = 1;
  static constexpr int TRANS_MIRROR = 2;
  static constexpr int TRANS_ROT180 = 3;
  static constexpr int TRANS_MIRROR_ROT270 = 4;
  static constexpr int TRANS_ROT90 = 5;
  static constexpr int TRANS_ROT270 = 6;
  static constexpr int TRANS_MIRROR_ROT90 = 7;

  // The whole image is the only frame.
  static Ref<Sprite> create(Ref<Image> image);

  // Throws IllegalArgumentException unless the frames tile the image exactly.
  static Ref<Sprite> createAnimated(Ref<Image> image, Size frame);

  static Ref<Sprite> createCopy(const Sprite& original);

  // If the new image has fewer frames, the default sequence is restored. If the frame size changes,
  // the collision rectangle is reset and the reference pixel stays where it is.
  void setImage(Ref<Image> image, Size frame);

  // These count positions in the sequence, not frames, despite MIDP's names.
  void setFrame(int position);
  int getFrame() const { return sequencePosition_; }
  void nextFrame();
  void prevFrame();

  int getRawFrameCount() const { return frames_.count(); }
  int getFrameSequenceLength() const {
    return sequence_.empty() ? frames_.count() : static_cast<int>(sequence_.size());
  }
  void setFrameSequence(std::span<const std::int32_t> sequence);

  // MIDP's setFrameSequence(null).
  void resetFrameSequence();

  // Given in the untransformed frame. It is the point that a transform leaves in place.
  void defineReferencePixel(Point pixel) { reference_ = pixel; }
  void setRefPixelPosition(Point position) { setPosition(position - referenceOffset()); }
  int getRefPixelX() const { return refPixelPosition().x; }
  int getRefPixelY() const { return refPixelPosition().y; }

  void setTransform(int transform);

  // Given in the untransformed frame.
  void defineCollisionRectangle(Rect area);
  Rect collisionBounds() const override { return transformedCollision_.translated(position()); }

  bool collidesWithSprite(const Sprite& other, bool pixelLevel) const {
    return !areApart(collisionBounds(), other.collisionBounds()) &&
           collidesWithNearby(other, pixelLevel);
  }
  bool collidesWithTiledLayer(TiledLayer& layer, bool pixelLevel) const;
  bool collidesWithImage(const Image& image, Point at, bool pixelLevel) const;

  void paint(Graphics& g) override;

private:
  explicit Sprite(FrameGrid frames);
  void listFields(Fields& fields) override;

  Point referenceOffset() const { return transform_.apply(reference_, frames_.frameSize()); }
  Point refPixelPosition() const { return position() + referenceOffset(); }
  void reshapeAround(Point refPixel);
  Patch patch() const;
  bool collidesWithNearby(const Sprite& other, bool pixelLevel) const;

  Rect transformedCollision_;  // Relative to the sprite's position.
  Transform transform_;
  int sequencePosition_ = 0;
  FrameGrid frames_;
  HeapVector<std::int32_t> sequence_;  // Empty for the default: every frame, in order.
  Point reference_;
  Rect collision_;
};

}  // namespace candybar
