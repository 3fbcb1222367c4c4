#include "jvm/natives/cldc.h"

namespace candybar::jvm {

NativeClasses cldcNatives() {
  NativeClasses all;
  for (const auto part : {stringClasses, textBufferClasses, characterClasses, numberClasses,
                          mathClasses, hashtableClasses, streamClasses, encodingClasses}) {
    for (const NativeClass& entry : part()) all.push_back(entry);
  }
  return all;
}

}  // namespace candybar::jvm
