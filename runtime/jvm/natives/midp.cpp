#include "jvm/natives/natives.h"

namespace candybar::jvm {

NativeClasses midpNatives() {
  return {};
}

}  // namespace candybar::jvm
