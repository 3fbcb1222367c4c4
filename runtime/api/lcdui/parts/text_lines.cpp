#include "lcdui/parts/text_lines.h"

#include <optional>

#include "base/fields.h"
#include "lcdui/parts/look.h"

namespace candybar {
namespace {

char16_t shownCharacter(char16_t character) {
  return std::max(character, u' ');
}

bool endsLine(char16_t character) {
  return character == u'\n' || character == u'\r';
}

// Chinese and Japanese, which have no spaces between words.
bool isIdeographic(char16_t character) {
  return (character >= 0x2E80 && character <= 0x9FFF) ||
         (character >= 0xF900 && character <= 0xFAFF) ||
         (character >= 0xFF00 && character <= 0xFFEF);
}

bool mayBreakBetween(char16_t before, char16_t after) {
  if (before <= u' ') return true;
  if (before == u'-') return after > u'9';
  if (!isIdeographic(before) && !isIdeographic(after)) return false;
  constexpr TextView opening = u"([（［｛〈《「『【“‘";
  constexpr TextView closing = u")],.!?:;）］｝〉》」』】”’、。，．！？：；…";
  return opening.find(before) == TextView::npos && closing.find(after) == TextView::npos;
}

Text fitted(const Font& font, TextView text, int width) {
  const int room = width - font.charWidth(u'…');
  std::size_t fitting = 0;
  int used = 0;
  for (const char16_t character : text) {
    used += shownWidth(font, character);
    if (used > width) return shownText(text.substr(0, fitting)) + u'…';
    if (used <= room) ++fitting;
  }
  return shownText(text);
}

int anchorOf(Rect box, int align) {
  if (align == Graphics::LEFT) return box.x;
  return box.x + (align == Graphics::RIGHT ? box.width : box.width / 2);
}

}  // namespace

int shownWidth(const Font& font, char16_t character) {
  return font.charWidth(shownCharacter(character));
}

int shownWidth(const Font& font, TextView text) {
  std::int64_t width = 0;
  for (const char16_t character : text) width += shownWidth(font, character);
  return limitedExtent(width);
}

Text shownText(TextView text) {
  Text shown(text);
  std::ranges::transform(shown, shown.begin(), shownCharacter);
  return shown;
}

void drawLabel(Graphics& g, TextView text, Rect box, int align) {
  const Ref<Font> font = g.getFont();
  g.drawString(fitted(*font, text, box.width), {anchorOf(box, align), font->topWhenCentredIn(box)},
               Graphics::TOP | align);
}

TextLines& TextLines::wrap(Font& font, TextView text, int width) {
  width = std::max(width, 1);
  if (font_ == nullptr && width_ > 0) breakLines(font, text, width_);
  if (width != width_ && (width < widest_ || width > width_)) breakLines(font, text, width);
  return *this;
}

// The width is stored, since the lines may be kept for a smaller one and it limits the caret.
void TextLines::listFields(Fields& fields) {
  fields.within("width", width_, -1, maxStoredExtent);
  fields.capacityOnly("capacity", lines_);
  fields.unstored(font_, text_, widest_);
}

void TextLines::breakLines(Font& font, TextView text, int width) {
  forget();
  font_ = &font;
  text_ = text;
  widest_ = 0;
  lines_.clear();
  for (int start = 0; start <= std::ssize(text);) start = addLine(start, width);
  width_ = width;
}

// Returns where the next line starts, which is past the end of the text after the last one.
int TextLines::addLine(int start, int width) {
  struct Break {
    int end;
    int next;
    int width;
  };
  const auto length = static_cast<int>(text_.size());
  Break ink{start, start, 0};  // After the latest character that is no space.
  std::optional<Break> lastChance;
  const auto finish = [&](const Break& at) {
    lines_.push_back({start, at.end});
    widest_ = std::max(widest_, at.width);
    return at.next;
  };

  int used = 0;
  int position = start;
  for (; position < length && !endsLine(text_[position]); ++position) {
    const char16_t character = text_[position];
    used = std::min(used + shownWidth(*font_, character), maxExtent);
    if (character <= u' ') continue;  // Spaces may hang over the edge.
    ink.next = position;
    if (ink.end > start && mayBreakBetween(text_[position - 1], character)) lastChance = ink;
    if (used > width && position > start) return finish(lastChance.value_or(ink));
    ink = {position + 1, position + 1, used};
  }
  const bool twoCharacters = text_.substr(position).starts_with(u"\r\n");
  return finish({position, position + (twoCharacters ? 2 : 1), ink.width});
}

Size TextLines::size() const {
  return {widest_, limitedExtent(std::int64_t{count()} * font_->getHeight())};
}

Point TextLines::pointOf(int position) const {
  const auto line = std::ranges::upper_bound(lines_, position, {}, &Line::start) - 1;
  const int x = shownWidth(*font_, text_.substr(line->start, position - line->start));
  return {std::min(x, width_), limitedExtent((line - lines_.begin()) * font_->getHeight())};
}

int TextLines::positionAt(Point point) const {
  const int index = std::clamp(point.y / font_->getHeight(), 0, count() - 1);
  const Line& line = lines_[index];
  // If a word was split across lines, the caret position at the split belongs to the next line.
  const bool isSplit = index + 1 < count() && lines_[index + 1].start == line.end;
  int position = line.start;
  for (int x = 0; position < line.end - (isSplit ? 1 : 0); ++position) {
    const int width = shownWidth(*font_, text_[position]);
    if (x + width / 2 >= point.x) break;
    x += width;
  }
  return position;
}

void TextLines::draw(Graphics& g, Rect box, int align) const {
  g.setFont(font_);
  const int height = font_->getHeight();
  const Rect clip = g.clip();
  for (int index = std::max(clip.y - box.y, 0) / height; index < count(); ++index) {
    const int y = box.y + index * height;
    if (y >= clip.bottom()) break;
    const Line& line = lines_[index];
    g.drawString(shownText(text_.substr(line.start, line.end - line.start)),
                 {anchorOf(box, align), y}, Graphics::TOP | align);
  }
}

}  // namespace candybar
