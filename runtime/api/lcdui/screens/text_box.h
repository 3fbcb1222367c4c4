#pragma once

#include "lcdui/parts/text_input.h"
#include "lcdui/screens/screen.h"

namespace candybar {

// A screen that is one text to edit.
class TextBox : public Screen, public TextInput {
public:
  static constexpr ClassInfo info{"TextBox", &Screen::info};

  // Throws IllegalArgumentException.
  static Ref<TextBox> create(Display& display, std::optional<TextView> title,
                             std::optional<TextView> text, int maxSize, int constraints);

  bool wantsText() const final { return isEditable(); }
  void onText(TextView text) final;

protected:
  TextBox(Display& display, std::optional<TextView> title, std::optional<TextView> text,
          int maxSize, int constraints);
  void listFields(Fields& fields) override;

private:
  void textChanged() final { repaint(); }
  int measureContent() final;
  void paintContent(Graphics& g) final;
  std::optional<Rect> focusArea() final;
  std::optional<Hint> hint() const final { return editingHint(); }
  void handleKey(KeyStroke stroke, Key key) final;
  void tap(Point point) final { placeCaret(point - look().inset()); }
};

}  // namespace candybar
