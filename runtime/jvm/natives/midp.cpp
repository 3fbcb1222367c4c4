#include "jvm/natives/makers/makers.h"
#include "jvm/natives/midp/parts.h"

namespace candybar::jvm {

NativeClasses midpNatives() {
  NativeClasses all;
  for (const auto part : {graphicsClasses, gameClasses, displayClasses, screenClasses, itemClasses,
                          mediaClasses, recordStoreClasses, mapClasses, nokiaPixelClasses,
                          nokiaShapeClasses, siemensImageClasses, makerDeviceClasses}) {
    for (const NativeClass& entry : part()) all.push_back(entry);
  }
  return all;
}

}  // namespace candybar::jvm
