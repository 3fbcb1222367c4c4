#pragma once

#include "graphics/graphics.h"

namespace candybar {

// Heights are clamped to this, so that their sums fit an int. Nobody can scroll that far.
constexpr int maxExtent = 1 << 28;

// What a keyframe may give for the sum of two heights and their padding.
constexpr int maxStoredExtent = 2 * maxExtent + (1 << 16);

constexpr int limitedExtent(std::int64_t extent) {
  return static_cast<int>(std::clamp<std::int64_t>(extent, 0, maxExtent));
}

// The fonts and distances of the theme on one phone, and the controls that are drawn with them.
struct Look {
  explicit Look(GraphicsContext& context);

  // The bar behind the chosen row of a list or a menu.
  void drawHighlight(Graphics& g, Rect area) const;

  // The white box of something that can be edited.
  void drawField(Graphics& g, Rect area, bool focused, bool editable = true) const;

  // Leaves the colour for its caption in `g`.
  void drawButton(Graphics& g, Rect area, bool focused) const;

  // The thumb stands for `length` from `start` on, out of `total`.
  void drawScrollBar(Graphics& g, Rect track, int start, int length, int total) const;

  // From the edge of a field or a button to what is in it.
  Point inset() const { return {gap + hairline, gap}; }

  Font& font;
  Font& smallFont;
  Font& labelFont;
  int line;      // The height of `font`.
  int gap;       // The unit of space, and the radius of corners.
  int hairline;  // The thinnest line that looks right.
  int margin;    // Left and right of a screen's content. The scroll bar is in there.
  int rowWidth;  // The screen's width between the margins.
};

// The rectangle without a border of that thickness.
constexpr Rect shrunk(Rect area, Point by) {
  return {area.x + by.x, area.y + by.y, std::max(area.width - 2 * by.x, 0),
          std::max(area.height - 2 * by.y, 0)};
}

constexpr Size grown(Size size, Point by) {
  return {size.width + 2 * by.x, size.height + 2 * by.y};
}

constexpr Rect centredIn(Rect area, Size size) {
  return Rect::at(
      area.origin() + Point{(area.width - size.width) / 2, (area.height - size.height) / 2}, size);
}

}  // namespace candybar
