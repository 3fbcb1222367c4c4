#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "base/object.h"
#include "base/text.h"
#include "graphics/font.h"
#include "graphics/graphics_context.h"
#include "graphics/image.h"
#include "graphics/scene_target.h"

namespace candybar {

struct Kernels;
class Rasteriser;

// The outermost columns and rows that a shape may touch. They need not fit an int.
struct Extent {
  std::int64_t left;
  std::int64_t top;
  std::int64_t right;
  std::int64_t bottom;

  // The part of `clip` that lies within them.
  Rect within(const Rect& clip) const;
};

// Draws on a mutable image. Every call takes any ints, and costs what its visible part costs.
class Graphics final : public Object {
public:
  static constexpr ClassInfo info{"Graphics", &Object::info};

  static constexpr int HCENTER = 1;
  static constexpr int VCENTER = 2;
  static constexpr int LEFT = 4;
  static constexpr int RIGHT = 8;
  static constexpr int TOP = 16;
  static constexpr int BOTTOM = 32;
  static constexpr int BASELINE = 64;

  static constexpr int SOLID = 0;
  static constexpr int DOTTED = 1;

  // Throws IllegalStateException if the image is immutable.
  static Ref<Graphics> create(GraphicsContext& context, Ref<Image> target);

  // The same, but for Canvas.paint, where MIDP forbids copyArea.
  static Ref<Graphics> createForDisplay(GraphicsContext& context, Ref<Image> target);

  void translate(Point offset) { view_.translation = view_.translation + offset; }
  int getTranslateX() const { return view_.translation.x; }
  int getTranslateY() const { return view_.translation.y; }

  void setClip(Rect area);
  void clipRect(Rect area);
  int getClipX() const { return clip().x; }
  int getClipY() const { return clip().y; }
  int getClipWidth() const { return view_.clip.width; }
  int getClipHeight() const { return view_.clip.height; }

  void setColor(int rgb) { color_ = static_cast<Argb>(rgb) | alphaMask; }
  void setColorComponents(int red, int green, int blue);
  void setGrayScale(int value);
  int getColor() const { return static_cast<int>(color_ & ~alphaMask); }
  int getRedComponent() const { return getColor() >> 16; }
  int getGreenComponent() const { return getColor() >> 8 & 0xff; }
  int getBlueComponent() const { return getColor() & 0xff; }
  int getGrayScale() const;
  int getDisplayColor(int rgb) const { return rgb & 0xffffff; }

  void setStrokeStyle(int style);
  int getStrokeStyle() const { return strokeStyle_; }

  // Null stands for the default font.
  void setFont(Font* font) { font_ = font; }
  Ref<Font> getFont() const { return font_ ? font_ : Font::getDefaultFont(context_); }

  // An outline is one pixel wider and taller than the fill of the same rectangle.
  void drawLine(Point from, Point to);
  void drawRect(Rect area);
  void fillRect(Rect area);
  void drawRoundRect(Rect area, Size arc);
  void fillRoundRect(Rect area, Size arc);
  void drawArc(Rect area, int startAngle, int arcAngle);
  void fillArc(Rect area, int startAngle, int arcAngle);
  void fillTriangle(Point a, Point b, Point c);

  void drawChar(char16_t character, Point at, int anchor);
  void drawChars(TextView characters, int offset, int length, Point at, int anchor);
  void drawString(TextView text, Point at, int anchor);
  void drawSubstring(TextView text, int offset, int length, Point at, int anchor);

  void drawImage(const Image& image, Point at, int anchor);
  void drawRegion(const Image& image, Rect region, int transform, Point at, int anchor);
  void drawRGB(std::span<const Argb> rgb, int offset, int scanlength, Rect area, bool processAlpha);
  void copyArea(Rect region, Point to, int anchor);

  // The rest is not MIDP's.

  // Returns to the initial state. From now on only `area` of the image can be drawn on, and its
  // top left corner is the origin. The clip is given from that origin.
  void reset(Rect area, Rect clip);
  void reset(Rect area) { reset(area, Rect::of(area.size())); }

  Image& target() const { return *target_; }

  // Where the translated origin lies in the target.
  Point originInTarget() const { return areaOrigin_ + view_.translation; }

  // The part of the target that can be drawn on.
  Rect areaInTarget() const { return Rect::at(areaOrigin_, surface_.size); }

  SceneView sceneView() const { return {view_.clip.translated(areaOrigin_), originInTarget()}; }

  // Prepares the target for 3D within `clip`, which may be any rectangle. The result lasts only
  // until something else is drawn on any image, so a renderer asks again for each call of the API.
  SceneTarget sceneTarget(Rect clip);

  // Tells the tools that 3D is drawn in `area`, and hides all that was in `covered`. Both are in
  // the target's coordinates.
  void noteScene(Rect area, Rect covered) const;

  // A colour with alpha, as Nokia's phones have. Every shape and text blends by it.
  void setArgb(Argb color) { color_ = color; }
  Argb argb() const { return color_; }

  // Draws a shape of several parts in the current colour, so that no pixel blends twice where they
  // overlap. `paint` draws them with the Graphics that it is given, and `extent` must hold them
  // all.
  template <class Painter>
  void drawShape(const Extent& extent, const Painter& paint) {
    if (paintsDirectly()) [[likely]] {
      return paint(*this);
    }
    paintIndirectly(extent, paint);
  }

  // In the current, translated coordinates.
  Rect clip() const { return Rect::at(view_.clip.origin() - view_.translation, view_.clip.size()); }

  // The clip and translation, for code that changes them and puts them back.
  struct View {
    Rect clip;  // From the untranslated origin. Always within the surface.
    Point translation;
  };
  View view() const { return view_; }
  void restore(const View& view);

  // Throws IllegalArgumentException if `source` is the image being drawn on.
  void checkSource(const Image& source) const {
    if (&source == target_.get()) refuseOwnImage();
  }

  // Whether this phone ignores a call of drawImage or drawRegion that has no image.
  bool skipsNullImages() const { return context_.quirks().skipsNullImages; }

  // The pixels must not be the target's.
  void draw(const Patch& patch);

  // Each kind of layer starts its paint with this.
  void notePainting(const Layer& layer) const {
    if (context_.observer() != nullptr) [[unlikely]] {
      context_.observer()->painted(layer, originInTarget());
    }
  }

private:
  Graphics(GraphicsContext& context, Ref<Image> target, bool isDisplay);
  void listFields(Fields& fields) override;

  [[noreturn]] static void refuseOwnImage();
  void noteCall(DrawingObserver::Call call, const Rect& area) const;
  Rect reach() const;
  Surface surfaceOf(const Rect& visible) const;
  Rasteriser rasteriser() const;
  void checkAnchor(int anchor, int middle) const;
  Point placeImage(Size size, Point at, int anchor) const;
  void blendRect(const Rect& visible);
  bool paintsDirectly() const { return color_ >= alphaMask && target_->sharpLayers_ == nullptr; }
  void paintIndirectly(const Extent& extent, const std::function<void(Graphics&)>& paint);
  void blendShape(const Rect& visible, const std::function<void(Graphics&)>& paint);
  void drawWithFaults(const Patch& patch, bool isTurned);
  void carryTexts(const Image& source, Rect region, Point corner);
  void copyWithin(const Rect& source, Point to);

  GraphicsContext& context_;
  const Kernels& kernels_;
  Ref<Image> target_;
  bool isDisplay_;
  Point areaOrigin_;  // Where the surface starts in the target.
  Surface surface_;

  View view_;
  Argb color_ = alphaMask;
  int strokeStyle_ = SOLID;
  Ref<Font> font_;
};

// Puts back the clip and the origin when it ends.
class SavedView {
public:
  explicit SavedView(Graphics& g) : g_(g), view_(g.view()) {}
  ~SavedView() { g_.restore(view_); }
  SavedView(const SavedView&) = delete;
  SavedView& operator=(const SavedView&) = delete;

private:
  Graphics& g_;
  Graphics::View view_;
};

}  // namespace candybar
