#include "lcdui/chrome.h"

#include <algorithm>

#include "lcdui/theme.h"

namespace candybar {
namespace {

constexpr int barPadding = 4;

Ref<Font> barFont(GraphicsContext& context) {
  return Font::getFont(context, Font::FACE_SYSTEM, Font::STYLE_BOLD, Font::SIZE_SMALL);
}

int mixColors(int from, int to, int step, int steps) {
  int mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const int start = from >> shift & 0xFF;
    mixed |= (start + ((to >> shift & 0xFF) - start) * step / steps) << shift;
  }
  return mixed;
}

// Leaves `g` ready for the bar's text, and returns the room for it.
Rect fillBar(Graphics& g, GraphicsContext& context, int top) {
  const Rect bar{0, top, context.screen().width, barHeight(context)};
  for (int row = 0; row < bar.height; ++row) {
    g.setColor(mixColors(theme::barTop, theme::barBottom, row, bar.height));
    g.fillRect({0, top + row, bar.width, 1});
  }
  g.setFont(barFont(context).get());
  g.setColor(theme::barText);
  return {barPadding, top, bar.width - 2 * barPadding, bar.height};
}

Text fitted(const Font& font, TextView text, int width) {
  const int room = width - font.charWidth(u'…');
  std::size_t fitting = 0;
  int used = 0;
  for (const char16_t character : text) {
    used += font.charWidth(character);
    if (used > width) return Text(text.substr(0, fitting)) + u'…';
    if (used <= room) ++fitting;
  }
  return Text(text);
}

}  // namespace

int barHeight(GraphicsContext& context) {
  const int textHeight = barFont(context)->getHeight();
  return std::min(textHeight + textHeight / 3, context.screen().height / 4);
}

void drawBars(Graphics& g, GraphicsContext& context, const Displayable& screen,
              SoftKeyLabels labels) {
  if (screen.hasTitleBar()) {
    drawLabel(g, *screen.getTitle(), fillBar(g, context, 0), Graphics::HCENTER);
  }
  if (screen.hasSoftKeyBar()) drawSoftKeyBar(g, context, labels);
}

void drawSoftKeyBar(Graphics& g, GraphicsContext& context, SoftKeyLabels labels) {
  const Rect room = fillBar(g, context, context.screen().height - barHeight(context));
  // A long label may use what the other one leaves.
  const auto widthBeside = [&](TextView other) {
    return room.width - barPadding - std::min(g.getFont()->stringWidth(other), room.width / 2);
  };
  const int rightWidth = widthBeside(labels.left);
  drawLabel(g, labels.left, {room.x, room.y, widthBeside(labels.right), room.height},
            Graphics::LEFT);
  drawLabel(g, labels.right, {room.x + room.width - rightWidth, room.y, rightWidth, room.height},
            Graphics::RIGHT);
}

void drawLabel(Graphics& g, TextView text, Rect box, int align) {
  const Ref<Font> font = g.getFont();
  int x = box.x;
  if (align != Graphics::LEFT) x += align == Graphics::RIGHT ? box.width : box.width / 2;
  g.drawString(fitted(*font, text, box.width), {x, box.y + (box.height - font->getHeight()) / 2},
               Graphics::TOP | align);
}

}  // namespace candybar
