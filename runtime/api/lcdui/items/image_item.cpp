#include "lcdui/items/image_item.h"

#include "base/fields.h"

namespace candybar {

Ref<ImageItem> ImageItem::create(Display& display, std::optional<TextView> label, Image* image,
                                 int layout, std::optional<TextView> altText, int appearance) {
  Ref<ImageItem> item = new ImageItem(display, label, image, appearance);
  item->setLayout(layout);
  item->setAltText(altText);
  return item;
}

ImageItem::ImageItem(Display& display, std::optional<TextView> label, Image* image, int appearance)
    : Item(display, info, label), image_(image), appearance_(checkedAppearance(appearance)) {}

void ImageItem::setImage(Image* image) {
  image_ = image;
  sizesChanged();
}

void ImageItem::listFields(Fields& fields) {
  Item::listFields(fields);
  fields("image", image_);
  fields("altText", altText_);
  fields.within("appearance", appearance_, PLAIN, BUTTON);
}

Size ImageItem::minimumContent() {
  const bool framed = appearance_ == BUTTON && image_.snapshot() != nullptr;
  return grown(image_.size(), framed ? look().inset() : Point());
}

// An image that is too wide spreads into both margins, so one as wide as the screen is not cut off.
void ImageItem::drawContent(Graphics& g) {
  if (image_.snapshot() == nullptr) return;
  const Rect area = Rect::of(contentSize());
  if (appearance_ == BUTTON) look().drawButton(g, area, hasFocus());
  Point corner = centredIn(area, image_.size()).origin();
  if (appearance_ != BUTTON && !hasDirective(LAYOUT_RIGHT)) corner.x = std::min(corner.x, 0);
  g.drawImage(*image_.snapshot(), corner, 0);
}

}  // namespace candybar
