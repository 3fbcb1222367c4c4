#pragma once

#include "base/object.h"
#include "base/text.h"
#include "graphics/graphics_context.h"

namespace candybar {

class GlyphCache;

// A face, style and size. Sizes are a handset's, or else grow with the screen. Whatever measures or
// draws text throws FileError, naming the package to install, if DejaVu is missing. Without a font
// for East Asia's scripts, those show as boxes.
class Font final : public Object {
public:
  static constexpr ClassInfo info{"Font", &Object::info};

  static constexpr int FACE_SYSTEM = 0;
  static constexpr int FACE_MONOSPACE = 32;
  static constexpr int FACE_PROPORTIONAL = 64;

  static constexpr int STYLE_PLAIN = 0;
  static constexpr int STYLE_BOLD = 1;
  static constexpr int STYLE_ITALIC = 2;
  static constexpr int STYLE_UNDERLINED = 4;

  static constexpr int SIZE_SMALL = 8;
  static constexpr int SIZE_MEDIUM = 0;
  static constexpr int SIZE_LARGE = 16;

  static constexpr int FONT_STATIC_TEXT = 0;
  static constexpr int FONT_INPUT_TEXT = 1;

  // Equal arguments give the same object. Both throw IllegalArgumentException.
  static Ref<Font> getFont(GraphicsContext& context, int face, int style, int size);
  static Ref<Font> getFontBySpecifier(GraphicsContext& context, int specifier);
  static Ref<Font> getDefaultFont(GraphicsContext& context);

  int getFace() const { return face_; }
  int getStyle() const { return style_; }
  int getSize() const { return size_; }
  bool isPlain() const { return style_ == STYLE_PLAIN; }
  bool isBold() const { return (style_ & STYLE_BOLD) != 0; }
  bool isItalic() const { return (style_ & STYLE_ITALIC) != 0; }
  bool isUnderlined() const { return (style_ & STYLE_UNDERLINED) != 0; }

  int getHeight() const;
  int getBaselinePosition() const;

  int charWidth(char16_t character) const;
  int charsWidth(TextView characters, int offset, int length) const;
  int stringWidth(TextView text) const;
  int substringWidth(TextView text, int offset, int length) const;

  // Not MIDP's. The y at which a line looks centred in the box.
  int topWhenCentredIn(Rect box) const;

  // To load a keyframe into.
  static Ref<Font> createBlank(GraphicsContext& context);

private:
  friend class Graphics;
  friend class GraphicsContext;

  Font(GraphicsContext& context, int face, int style, int size);
  void listFields(Fields& fields) override;
  static Ref<Font>& slotFor(GraphicsContext& context, int face, int style, int size);

  GraphicsContext& context_;
  int face_;
  int style_;
  int size_;
  GlyphCache* glyphs_;
};

}  // namespace candybar
