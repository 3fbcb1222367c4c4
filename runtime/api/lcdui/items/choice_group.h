#pragma once

#include "lcdui/items/item.h"
#include "lcdui/parts/choice.h"

namespace candybar {

// Choices in a Form. A POPUP one shows only the selected element until the user unfolds it.
class ChoiceGroup final : public Item, public Choice {
public:
  static constexpr ClassInfo info{"ChoiceGroup", &Item::info};

  // Throws IllegalArgumentException unless the type is EXCLUSIVE, MULTIPLE or POPUP.
  static Ref<ChoiceGroup> create(Display& display, std::optional<TextView> label, int type);

  bool takesFocus() const override { return size() > 0 || Item::takesFocus(); }
  bool onTraverse(const Traversal& traversal) override;
  void onTraverseOut() override { setUnfolded(false); }
  Rect focusArea() override;
  bool onFire() override;
  void onTap(Point point) override;

private:
  ChoiceGroup(Display& display, std::optional<TextView> label, int type);
  void listFields(Fields& fields) override;

  void choiceChanged(Change change) override;
  int contentHeight(int width) override;
  void drawContent(Graphics& g) override;

  bool isFolded() const { return type() == POPUP && (!unfolded_ || size() == 0); }
  void setUnfolded(bool unfolded);
  Point rowsOrigin() const;
  void drawFolded(Graphics& g) const;

  bool unfolded_ = false;
};

}  // namespace candybar
