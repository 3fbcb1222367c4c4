// DeviceControl, which has no MIDlet to get the Display from.

#include "jvm/natives/midp/conversions.h"
#include "jvm/natives/nokia/nokia.h"
#include "lcdui/display.h"

namespace candybar::jvm {
namespace {

void vibrateDevice(Platform& platform, int duration) {
  platform.display->vibrate(duration);
}

constexpr Native deviceControlNatives[] = {{"vibrate", bound<vibrateDevice>}};

}  // namespace

NativeClasses nokiaDeviceClasses() {
  return {{"com/nokia/mid/ui/DeviceControl", deviceControlNatives}};
}

}  // namespace candybar::jvm
