#pragma once

#include "lcdui/items/item.h"

namespace candybar {

// Blank space. Giving it a label or a command throws IllegalStateException.
class Spacer final : public Item {
public:
  static constexpr ClassInfo info{"Spacer", &Item::info};

  // Both throw IllegalArgumentException for a negative side.
  static Ref<Spacer> create(Display& display, Size size);
  void setMinimumSize(Size size);

private:
  explicit Spacer(Display& display) : Item(display, info, std::nullopt) {}

  void listFields(Fields& fields) override;
  bool isControl() const override { return false; }
  bool isBare() const override { return true; }
  Size minimumContent() override { return size_; }
  int preferredContentWidth(int /*room*/) override { return size_.width; }
  int contentHeight(int /*width*/) override { return size_.height; }
  void drawContent(Graphics& /*g*/) override {}

  Size size_;
};

}  // namespace candybar
