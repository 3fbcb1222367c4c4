#pragma once

#include <vector>

#include "base/heap.h"
#include "graphics/graphics.h"
#include "m3g/appearance/image2d.h"
#include "raster/target.h"

namespace candybar::m3g {

// What Graphics3D is bound to, if anything, and its depth buffer. JSR 184 discards the depths on
// release. Here they stay until a target of another size needs some, so a game can release its
// target to draw in 2D, and then go on with the same scene.
class RenderTarget {
public:
  explicit RenderTarget(Heap& heap) : depths_(heap) {}

  // Throws IllegalArgumentException if the object cannot be rendered to.
  void bind(Object& object, bool hasDepth);
  void release();

  Object* object() const;                          // Null unless it is bound.
  Image2D* image() const { return image_.get(); }  // Null unless that is an Image2D.
  int format() const { return image_ ? image_->getFormat() : Image2D::RGB; }
  bool hasDepth() const { return hasDepth_; }

  // As it was at binding, and from the origin of that time.
  Rect clip() const { return view_.clip.translated(Point{} - view_.origin); }

  // For one call that draws in this viewport, and that may hide all that was there.
  raster::Target prepare(Rect viewport, bool coversViewport);

  void listFields(Fields& fields);

private:
  void fitDepths(Size size);
  std::span<raster::Depth> sharpDepths(int sharpness);

  Ref<Graphics> graphics_;
  Ref<Image2D> image_;
  SceneView view_;
  bool hasDepth_ = true;

  Size depthSize_;
  HeapVector<raster::Depth> depths_;

  // The same depths for sharper 3D, which the MIDlet does not pay for.
  std::vector<raster::Depth> sharpDepths_;
  int depthSharpness_ = 1;  // 1 while they are out of date.
};

}  // namespace candybar::m3g
