// The parts of midpNatives().
#pragma once

#include "jvm/natives/natives.h"

namespace candybar::jvm {

NativeClasses graphicsClasses();
NativeClasses gameClasses();
NativeClasses displayClasses();
NativeClasses screenClasses();
NativeClasses itemClasses();
NativeClasses mediaClasses();
NativeClasses recordStoreClasses();
NativeClasses mapClasses();

}  // namespace candybar::jvm
