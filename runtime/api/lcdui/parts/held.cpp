#include "lcdui/parts/held.h"

#include "base/fields.h"

namespace candybar {

void HeldImage::listFields(Fields& fields) {
  fields("source", source_);
  fields("snapshot", snapshot_);
}

}  // namespace candybar
