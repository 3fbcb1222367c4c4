#include "lcdui/items/text_field.h"

#include "base/fields.h"

namespace candybar {

Ref<TextField> TextField::create(Display& display, std::optional<TextView> label,
                                 std::optional<TextView> text, int maxSize, int constraints) {
  return new TextField(display, label, text, maxSize, constraints);
}

TextField::TextField(Display& display, std::optional<TextView> label, std::optional<TextView> text,
                     int maxSize, int constraints)
    : Item(display, info, label), TextInput(display, text, maxSize, constraints) {}

bool TextField::onTraverse(const Traversal& traversal) {
  contentHeight(contentSize().width);
  return !traversal.entering && moveCaret(traversal.direction);
}

Rect TextField::focusArea() {
  if (!isEditable()) return Item::focusArea();
  contentHeight(contentSize().width);
  const Rect caret = caretArea();
  return Rect::at(caret.origin(), grown(caret.size(), look().inset()));
}

void TextField::onKey(KeyStroke stroke, Key key) {
  if (pressKey(stroke, key)) stateChanged();
}

void TextField::onText(TextView text) {
  if (typeText(text)) stateChanged();
}

bool TextField::onFire() {
  finishTapping();
  return Item::onFire();
}

void TextField::onTap(Point point) {
  if (!isEditable()) return Item::onTap(point);
  contentHeight(contentSize().width);
  placeCaret(point - look().inset());
}

int TextField::contentHeight(int width) {
  const Point inset = look().inset();
  return measureText(width - 2 * inset.x) + 2 * inset.y;
}

void TextField::drawContent(Graphics& g) {
  const Look metrics = look();
  const Rect area = Rect::of(contentSize());
  const int hidden = contentHeight(area.width) - area.height;
  metrics.drawField(g, area, hasFocus(), isEditable());
  g.clipRect(shrunk(area, {metrics.hairline, metrics.hairline}));
  // A field whose height is locked moves its text to keep the caret in sight.
  const int caretBelow = static_cast<int>(focusArea().bottom()) - area.height;
  g.translate(metrics.inset() - Point{0, hidden > 0 ? std::max(caretBelow, 0) : 0});
  drawText(g, hasFocus());
}

void TextField::listFields(Fields& fields) {
  Item::listFields(fields);
  fields.record("input", [&] { TextInput::listFields(fields); });
}

}  // namespace candybar
