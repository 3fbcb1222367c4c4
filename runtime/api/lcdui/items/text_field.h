#pragma once

#include "lcdui/items/item.h"
#include "lcdui/parts/text_input.h"

namespace candybar {

// A text to edit in a Form. It grows with its lines.
class TextField final : public Item, public TextInput {
public:
  static constexpr ClassInfo info{"TextField", &Item::info};

  // Throws IllegalArgumentException.
  static Ref<TextField> create(Display& display, std::optional<TextView> label,
                               std::optional<TextView> text, int maxSize, int constraints);

  bool takesFocus() const override { return isEditable() || Item::takesFocus(); }
  bool onTraverse(const Traversal& traversal) override;
  void onTraverseOut() override { finishTapping(); }
  Rect focusArea() override;
  std::optional<Hint> hint() const override { return editingHint(); }
  bool wantsText() const override { return isEditable(); }
  void onKey(KeyStroke stroke, Key key) override;
  void onText(TextView text) override;
  bool onFire() override;
  void onTap(Point point) override;

private:
  TextField(Display& display, std::optional<TextView> label, std::optional<TextView> text,
            int maxSize, int constraints);

  void listFields(Fields& fields) override;
  void textChanged() override { sizesChanged(); }
  int contentHeight(int width) override;
  void drawContent(Graphics& g) override;
};

}  // namespace candybar
