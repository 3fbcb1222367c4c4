#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "system/keys.h"

namespace candybar {

// What a MIDlet can tell about the maker of its phone.
struct Device {
  std::string_view name;
  std::string_view platform;    // The property microedition.platform.
  std::array<int, 7> keyCodes;  // Of the keys with no character, in the order of Key.

  // The first is the default.
  static std::span<const Device> all();

  int codeOf(Key key) const;
  std::optional<Key> keyWithCode(int code) const;
};

}  // namespace candybar
