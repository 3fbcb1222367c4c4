#pragma once

#include "graphics/graphics.h"

namespace candybar {

// Tabs and other control characters count and show as spaces.
int shownWidth(const Font& font, char16_t character);
int shownWidth(const Font& font, TextView text);
Text shownText(TextView text);

// Draws one line in the current font and colour, centred in the box's height and cut short
// with an ellipsis if need be. `align` is LEFT, HCENTER or RIGHT.
void drawLabel(Graphics& g, TextView text, Rect box, int align);

// A text broken into lines: at line ends, between words, and between Chinese characters.
// It keeps a view of the text, so call forget() when that or the font changes.
class TextLines {
public:
  explicit TextLines(Heap& heap) : lines_(heap) {}

  void forget() { width_ = -1; }

  // Does nothing if the lines that it has are right for that width. An empty text has one line.
  TextLines& wrap(Font& font, TextView text, int width);

  int count() const { return static_cast<int>(lines_.size()); }
  Size size() const;

  // These convert between a caret position and a point.
  Point pointOf(int position) const;
  int positionAt(Point point) const;

  // Draws the visible lines in the current colour, from the top of the box.
  void draw(Graphics& g, Rect box, int align = Graphics::LEFT) const;

  void listFields(Fields& fields);

private:
  struct Line {
    int start;
    int end;  // Before the line end, or the spaces at which it was broken.
  };

  void breakLines(Font& font, TextView text, int width);
  int addLine(int start, int width);

  HeapVector<Line> lines_;
  Font* font_ = nullptr;  // Null until the first wrap, and again after loading.
  TextView text_;
  int width_ = -1;
  int widest_ = 0;
};

}  // namespace candybar
