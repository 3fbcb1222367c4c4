#include "lcdui/items/string_item.h"

#include "base/fields.h"
#include "lcdui/display.h"
#include "lcdui/theme.h"

namespace candybar {
namespace {

bool startsWithLineEnd(TextView text) {
  return text.starts_with(u'\n') || text.starts_with(u"\r\n");
}

// A line end at either end of the text breaks the form's row, and adds no line of its own.
TextView withoutRowBreaks(TextView text) {
  if (text.ends_with(u'\n')) text.remove_suffix(text.ends_with(u"\r\n") ? 2 : 1);
  if (startsWithLineEnd(text)) text.remove_prefix(text.find(u'\n') + 1);
  return text;
}

}  // namespace

Ref<StringItem> StringItem::create(Display& display, std::optional<TextView> label,
                                   std::optional<TextView> text, int appearance) {
  return new StringItem(display, label, text, appearance);
}

StringItem::StringItem(Display& display, std::optional<TextView> label,
                       std::optional<TextView> text, int appearance)
    : Item(display, info, label),
      text_(holdText(heap(), text)),
      lines_(heap()),
      appearance_(checkedAppearance(appearance)) {}

void StringItem::setText(std::optional<TextView> text) {
  if (text == getText()) return;
  text_ = holdText(heap(), text);
  lines_.forget();
  sizesChanged();
}

Ref<Font> StringItem::getFont() const {
  return font_ ? font_ : Font::getDefaultFont(display().graphics());
}

void StringItem::setFont(Font* font) {
  font_ = font;
  lines_.forget();
  sizesChanged();
}

bool StringItem::breaksBefore() const {
  return Item::breaksBefore() || startsWithLineEnd(textOrEmpty(text_));
}

// As on most phones, plain texts stand under each other unless they ask for MIDP 2's layout.
bool StringItem::breaksAfter() const {
  return Item::breaksAfter() || endsWithLineEnd() ||
         (appearance_ == PLAIN && !hasDirective(LAYOUT_2));
}

bool StringItem::endsWithLineEnd() const {
  return textOrEmpty(text_).ends_with(u'\n');
}

// An item with a label leaves no empty row, since the label comes between the two line ends.
int StringItem::emptyRowAfterLineEnd() const {
  const bool isEmptyRow = startsWithLineEnd(textOrEmpty(text_)) && getLabel().value_or(u"").empty();
  return isEmptyRow ? getFont()->getHeight() : 0;
}

void StringItem::listFields(Fields& fields) {
  Item::listFields(fields);
  fields("text", text_);
  fields("lines", lines_);
  fields("font", font_);
  fields.within("appearance", appearance_, PLAIN, BUTTON);
}

// If the width or the height is locked, MIDP gives the text exactly its preferred size.
int StringItem::ignoredDirectives() const {
  if (lockedSize() == Size{-1, -1}) return 0;
  return LAYOUT_SHRINK | LAYOUT_EXPAND | LAYOUT_VSHRINK | LAYOUT_VEXPAND;
}

Size StringItem::minimumContent() {
  if (!hasLines()) return {};
  const int line = getFont()->getHeight();
  const int width = sizeWithin(look().rowWidth - 2 * padding().x).width;
  const Size least = grown({2 * line, line}, frame());
  return {std::min(width, least.width), least.height};
}

void StringItem::drawContent(Graphics& g) {
  const Rect area = Rect::of(contentSize());
  if (sizeWithin(area.width).height == 0) return;
  if (appearance_ == BUTTON) {
    look().drawButton(g, area, hasFocus());
    return lines_.draw(g, centredIn(area, lines_.size()), Graphics::HCENTER);
  }
  constexpr std::array anchors{Graphics::LEFT, Graphics::LEFT, Graphics::RIGHT, Graphics::HCENTER};
  g.setColor(appearance_ == HYPERLINK ? theme::highlight : theme::text);
  lines_.draw(g, area, anchors[rowAlignment()]);
}

// A lone line end only breaks the row.
bool StringItem::hasLines() const {
  const TextView text = textOrEmpty(text_);
  return !text.empty() && text != u"\n" && text != u"\r\n";
}

Point StringItem::frame() const {
  return appearance_ == BUTTON ? Point{2 * look().margin, look().gap} : Point();
}

Size StringItem::sizeWithin(int width) {
  if (!hasLines()) return {};
  Ref<Font> font = getFont();
  if (appearance_ == HYPERLINK) {
    font = Font::getFont(display().graphics(), font->getFace(),
                         font->getStyle() | Font::STYLE_UNDERLINED, font->getSize());
  }
  return grown(lines_.wrap(*font, withoutRowBreaks(*text_), width - 2 * frame().x).size(), frame());
}

}  // namespace candybar
