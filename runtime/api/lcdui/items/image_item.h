#pragma once

#include "lcdui/items/item.h"

namespace candybar {

// An image, which may look like a link or a button.
class ImageItem final : public Item {
public:
  static constexpr ClassInfo info{"ImageItem", &Item::info};

  // Throws IllegalArgumentException for a bad layout or appearance.
  static Ref<ImageItem> create(Display& display, std::optional<TextView> label, Image* image,
                               int layout, std::optional<TextView> altText, int appearance = PLAIN);

  Ref<Image> getImage() const { return image_.source(); }
  void setImage(Image* image);

  // Never shown, since the phone can show any image.
  std::optional<TextView> getAltText() const { return altText_; }
  void setAltText(std::optional<TextView> text) { altText_ = holdText(heap(), text); }

  int getAppearanceMode() const { return appearance_; }

private:
  ImageItem(Display& display, std::optional<TextView> label, Image* image, int appearance);
  void listFields(Fields& fields) override;

  bool isControl() const override { return false; }
  bool tintsWhenFocused() const override { return appearance_ != BUTTON; }
  Size minimumContent() override;
  int preferredContentWidth(int /*room*/) override { return minimumContent().width; }
  int contentHeight(int /*width*/) override { return minimumContent().height; }
  void drawContent(Graphics& g) override;

  HeldImage image_;
  HeldText altText_;
  int appearance_;
};

}  // namespace candybar
