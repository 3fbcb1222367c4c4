#include "lcdui/screens/text_box.h"

#include "base/fields.h"

namespace candybar {

Ref<TextBox> TextBox::create(Display& display, std::optional<TextView> title,
                             std::optional<TextView> text, int maxSize, int constraints) {
  return new TextBox(display, title, text, maxSize, constraints);
}

TextBox::TextBox(Display& display, std::optional<TextView> title, std::optional<TextView> text,
                 int maxSize, int constraints)
    : Screen(display, info, title), TextInput(display, text, maxSize, constraints) {}

void TextBox::onText(TextView text) {
  if (typeText(text)) followFocus();
}

int TextBox::measureContent() {
  const Point inset = look().inset();
  return std::max(measureText(view().width - 2 * inset.x) + 2 * inset.y, view().height);
}

void TextBox::paintContent(Graphics& g) {
  const Look metrics = look();
  metrics.drawField(g, {0, 0, view().width, measureContent()}, isEditable());
  g.translate(metrics.inset());
  drawText(g, true);
}

std::optional<Rect> TextBox::focusArea() {
  if (!isEditable()) return std::nullopt;
  const Rect caret = caretArea();
  return Rect::at(caret.origin(), grown(caret.size(), look().inset()));
}

void TextBox::handleKey(KeyStroke stroke, Key key) {
  if (stroke == KeyStroke::released) return;
  const GameAction action = isEditable() && digitOn(key) != 0 ? GameAction::none : actionOf(key);
  if (action == GameAction::fire) {
    finishTapping();
    if (stroke == KeyStroke::pressed) runOkCommand();
  } else if (!isEditable()) {
    if (isDirection(action)) scrollBy(action);
  } else {
    isDirection(action) ? moveCaret(action) : pressKey(stroke, key);
    followFocus();
  }
}

void TextBox::listFields(Fields& fields) {
  Screen::listFields(fields);
  fields.record("input", [&] { TextInput::listFields(fields); });
}

}  // namespace candybar
