#pragma once

#include "lcdui/items/item.h"

namespace candybar {

// Text that the user cannot edit, which may look like a link or a button.
class StringItem final : public Item {
public:
  static constexpr ClassInfo info{"StringItem", &Item::info};

  // Throws IllegalArgumentException unless the appearance is PLAIN, HYPERLINK or BUTTON.
  static Ref<StringItem> create(Display& display, std::optional<TextView> label,
                                std::optional<TextView> text, int appearance = PLAIN);

  std::optional<TextView> getText() const { return text_; }
  void setText(std::optional<TextView> text);

  // Null stands for the default font.
  Ref<Font> getFont() const;
  void setFont(Font* font);

  int getAppearanceMode() const { return appearance_; }

  bool breaksBefore() const override;
  bool breaksAfter() const override;
  bool endsWithLineEnd() const override;
  int emptyRowAfterLineEnd() const override;

private:
  StringItem(Display& display, std::optional<TextView> label, std::optional<TextView> text,
             int appearance);
  void listFields(Fields& fields) override;

  bool isControl() const override { return false; }
  bool tintsWhenFocused() const override { return appearance_ != BUTTON; }
  int ignoredDirectives() const override;
  Size minimumContent() override;
  int preferredContentWidth(int room) override { return sizeWithin(room).width; }
  int contentHeight(int width) override { return sizeWithin(width).height; }
  void drawContent(Graphics& g) override;

  bool hasLines() const;
  Point frame() const;
  Size sizeWithin(int width);

  HeldText text_;
  TextLines lines_;
  Ref<Font> font_;
  int appearance_;
};

}  // namespace candybar
