#include "system/device.h"
#include "system/settings.h"

namespace candybar {

std::span<const Device> Device::all() {
  static constexpr Device devices[] = {
      {"nokia", "Nokia6233/05.10", {-1, -2, -3, -4, -5, -6, -7}},
      {"sony-ericsson", "SonyEricssonK800i/R1KG001", {-1, -2, -3, -4, -5, -6, -7}},
      {"samsung", "SAMSUNG-SGH-D900/1.0", {-1, -2, -3, -4, -5, -6, -7}},
      {"motorola", "MOT-RAZRV3/0E.40.7CR", {-1, -6, -2, -5, -20, -21, -22}},
      {"siemens", "SIE-S65/58", {-59, -60, -61, -62, -26, -1, -4}},
  };
  return devices;
}

const Device* defaultDevice() {
  return Device::all().data();
}

int Device::codeOf(Key key) const {
  constexpr std::string_view characters = "0123456789*#";
  const std::size_t index = indexOf(key);
  return index < keyCodes.size() ? keyCodes[index] : characters[index - keyCodes.size()];
}

std::optional<Key> Device::keyWithCode(int code) const {
  for (const Key key : allKeys) {
    if (codeOf(key) == code) return key;
  }
  return std::nullopt;
}

}  // namespace candybar
