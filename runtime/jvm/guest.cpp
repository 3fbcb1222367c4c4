#include "jvm/guest.h"

#include "base/errors.h"

namespace candybar::jvm {

GuestFactory guestFor(std::string className) {
  throw FileError({std::move(className), 0, "Java MIDlets are not supported"});
}

}  // namespace candybar::jvm
