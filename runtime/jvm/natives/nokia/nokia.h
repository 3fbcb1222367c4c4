// The natives of the Nokia UI API.
#pragma once

#include "jvm/natives/natives.h"

namespace candybar::jvm {

NativeClasses nokiaPixelClasses();
NativeClasses nokiaShapeClasses();
NativeClasses nokiaDeviceClasses();

}  // namespace candybar::jvm
