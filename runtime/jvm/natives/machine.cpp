#include "jvm/natives/machine.h"

namespace candybar::jvm {

NativeClasses machineNatives() {
  NativeClasses all;
  for (const auto& part : {objectClasses(), systemClasses(), threadClasses(), midletClasses()}) {
    all.insert(all.end(), part.begin(), part.end());
  }
  return all;
}

}  // namespace candybar::jvm
