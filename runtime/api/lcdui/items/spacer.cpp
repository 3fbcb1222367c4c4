#include "lcdui/items/spacer.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/fields.h"

namespace candybar {

Ref<Spacer> Spacer::create(Display& display, Size size) {
  Ref<Spacer> spacer = new Spacer(display);
  spacer->setMinimumSize(size);
  return spacer;
}

void Spacer::setMinimumSize(Size size) {
  if (size.width < 0 || size.height < 0) {
    throw IllegalArgumentException(
        fmt::format("a size of {}x{} has a negative side", size.width, size.height));
  }
  size_ = {limitedExtent(size.width), limitedExtent(size.height)};
  sizesChanged();
}

void Spacer::listFields(Fields& fields) {
  Item::listFields(fields);
  fields.within("minimumSize", size_, 0, maxExtent);
}

}  // namespace candybar
