#include "graphics/font.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "graphics/glyph_cache.h"
#include "graphics/ranges.h"

namespace candybar {
namespace {

constexpr int allStyles = Font::STYLE_BOLD | Font::STYLE_ITALIC | Font::STYLE_UNDERLINED;

// The small, medium and large sizes in pixels, for screens whose shorter side is at least `side`.
struct SizeClass {
  int side;
  std::array<int, 3> emPixels;
};

constexpr std::array sizeClasses{SizeClass{240, {12, 14, 18}}, SizeClass{176, {11, 12, 15}},
                                 SizeClass{0, {9, 10, 12}}};

int sizeIndex(int size) {
  if (size == Font::SIZE_SMALL) return 0;
  return size == Font::SIZE_MEDIUM ? 1 : 2;
}

int emPixelsFor(Size screen, int size) {
  const int side = std::clamp(std::min(screen.width, screen.height), 0, limits::maxScreenSide);
  const SizeClass& sizes =
      *std::ranges::find_if(sizeClasses, [side](const SizeClass& c) { return side >= c.side; });
  // Past the largest class, text grows in step with the screen.
  const int largest = sizeClasses.front().side;
  return sizes.emPixels[sizeIndex(size)] * std::max(side, largest) / largest;
}

TypeStyle typeStyleFor(const GraphicsContext& context, int face, int style, int size) {
  TypeStyle type{emPixelsFor(context.screen(), size), face == Font::FACE_MONOSPACE,
                 (style & Font::STYLE_BOLD) != 0, (style & Font::STYLE_ITALIC) != 0};
  if (const auto& heights = context.quirks().fontHeights) {
    type.lineHeight = (*heights)[sizeIndex(size)];
    // The shortest lines have no room to spare for accents.
    type.emPixels = std::max(std::min(type.lineHeight, 9), (type.lineHeight * 5 + 2) / 6);
  }
  return type;
}

void checkFontRequest(int face, int style, int size) {
  if (face != Font::FACE_SYSTEM && face != Font::FACE_MONOSPACE &&
      face != Font::FACE_PROPORTIONAL) {
    throw IllegalArgumentException(fmt::format(
        "face {} is not FACE_SYSTEM (0), FACE_MONOSPACE (32) or FACE_PROPORTIONAL (64)", face));
  }
  if ((style & ~allStyles) != 0) {
    throw IllegalArgumentException(fmt::format(
        "style {} is no mix of STYLE_BOLD (1), STYLE_ITALIC (2) and STYLE_UNDERLINED (4)", style));
  }
  if (size != Font::SIZE_SMALL && size != Font::SIZE_MEDIUM && size != Font::SIZE_LARGE) {
    throw IllegalArgumentException(
        fmt::format("size {} is not SIZE_SMALL (8), SIZE_MEDIUM (0) or SIZE_LARGE (16)", size));
  }
}

}  // namespace

Font::Font(GraphicsContext& context, int face, int style, int size)
    : Object(context.heap(), info),
      context_(context),
      face_(face),
      style_(style),
      size_(size),
      glyphs_(&context.glyphs(typeStyleFor(context, face, style, size))) {}

Ref<Font> Font::getFont(GraphicsContext& context, int face, int style, int size) {
  checkFontRequest(face, style, size);
  Ref<Font>& font = slotFor(context, face, style, size);
  if (!font) font = new Font(context, face, style, size);
  return font;
}

Ref<Font> Font::getFontBySpecifier(GraphicsContext& context, int specifier) {
  if (specifier != FONT_STATIC_TEXT && specifier != FONT_INPUT_TEXT) {
    throw IllegalArgumentException(fmt::format(
        "font specifier {} is neither FONT_STATIC_TEXT (0) nor FONT_INPUT_TEXT (1)", specifier));
  }
  return getDefaultFont(context);
}

Ref<Font> Font::getDefaultFont(GraphicsContext& context) {
  return getFont(context, FACE_SYSTEM, STYLE_PLAIN, SIZE_MEDIUM);
}

int Font::getHeight() const {
  return glyphs_->metrics().height;
}

int Font::getBaselinePosition() const {
  return glyphs_->metrics().baseline;
}

// A handset's font has less room above its capitals than below them, so the text is moved down
// until the capitals are centred.
int Font::topWhenCentredIn(Rect box) const {
  const LineMetrics& line = glyphs_->metrics();
  const int above = line.baseline - line.capitals;
  const int below = line.height - line.baseline;
  const int spare = box.height - line.height;
  return box.y + (spare + std::clamp(below - above, 0, std::max(spare, 0))) / 2;
}

int Font::charWidth(char16_t character) const {
  return glyphs_->width({&character, 1});
}

int Font::charsWidth(TextView characters, int offset, int length) const {
  return glyphs_->width(checkedPart<ArrayIndexOutOfBoundsException>(characters, offset, length));
}

int Font::stringWidth(TextView text) const {
  return glyphs_->width(text);
}

int Font::substringWidth(TextView text, int offset, int length) const {
  return glyphs_->width(checkedPart<StringIndexOutOfBoundsException>(text, offset, length));
}

Ref<Font>& Font::slotFor(GraphicsContext& context, int face, int style, int size) {
  return context.fonts_[(face / FACE_MONOSPACE * (allStyles + 1) + style) * 3 + sizeIndex(size)];
}

Ref<Font> Font::createBlank(GraphicsContext& context) {
  return new Font(context, FACE_SYSTEM, STYLE_PLAIN, SIZE_MEDIUM);
}

void Font::listFields(Fields& fields) {
  fields.within("face", face_, FACE_SYSTEM, FACE_PROPORTIONAL);
  fields.within("style", style_, STYLE_PLAIN, allStyles);
  fields.within("size", size_, SIZE_MEDIUM, SIZE_LARGE);
  if (!fields.isLoading()) return;
  fields.require(face_ % FACE_MONOSPACE == 0 && size_ % SIZE_SMALL == 0, "a font is unknown");
  glyphs_ = &context_.glyphs(typeStyleFor(context_, face_, style_, size_));
}

}  // namespace candybar
