// The parts of machineNatives().
#pragma once

#include "jvm/natives/natives.h"

namespace candybar::jvm {

NativeClasses objectClasses();
NativeClasses systemClasses();
NativeClasses threadClasses();
NativeClasses midletClasses();

}  // namespace candybar::jvm
