#include "lcdui/chrome.h"

#include <algorithm>

#include "lcdui/parts/look.h"
#include "lcdui/parts/smooth.h"
#include "lcdui/parts/text_lines.h"
#include "lcdui/theme.h"

namespace candybar {
namespace {

int barPadding(GraphicsContext& context) {
  return std::max(barHeight(context) / 5, 4);
}

Ref<Font> barFont(GraphicsContext& context) {
  return Font::getFont(context, Font::FACE_SYSTEM, Font::STYLE_BOLD, Font::SIZE_SMALL);
}

// Leaves `g` ready for the bar's text, and returns the room for it.
Rect fillBar(Graphics& g, GraphicsContext& context, int top) {
  const Rect bar{0, top, context.screen().width, barHeight(context)};
  fillRounded(g, bar, 0, {theme::barTop, theme::barBottom});
  g.setFont(barFont(context).get());
  g.setColor(theme::barText);
  return shrunk(bar, {barPadding(context), 0});
}

}  // namespace

int barHeight(GraphicsContext& context) {
  const int textHeight = barFont(context)->getHeight();
  return std::min(textHeight + textHeight / 3, context.screen().height / 4);
}

void drawBars(Graphics& g, GraphicsContext& context, const Displayable& screen) {
  if (screen.hasTitleBar()) {
    drawLabel(g, *screen.getTitle(), fillBar(g, context, 0), Graphics::HCENTER);
  }
  if (const Ticker* ticker = screen.shownTicker()) {
    const int height = barHeight(context);
    ticker->draw(g, {0, screen.contentArea().y - height, context.screen().width, height});
  }
  if (screen.hasSoftKeyBar())
    drawSoftKeyBar(g, context, SoftKeys(screen.offeredCommands()).labels());
}

void drawSoftKeyBar(Graphics& g, GraphicsContext& context, SoftKeyLabels labels) {
  const Rect room = fillBar(g, context, context.screen().height - barHeight(context));
  // A long label may use what the other one leaves.
  const auto widthBeside = [&](TextView other) {
    return room.width - barPadding(context) -
           std::min(g.getFont()->stringWidth(other), room.width / 2);
  };
  const int rightWidth = widthBeside(labels.left);
  drawLabel(g, labels.left, {room.x, room.y, widthBeside(labels.right), room.height},
            Graphics::LEFT);
  drawLabel(g, labels.right, {room.x + room.width - rightWidth, room.y, rightWidth, room.height},
            Graphics::RIGHT);
}

}  // namespace candybar
