#pragma once

#include <map>
#include <string>

#include "suite/suite.h"

namespace candybar {

// A value for a setting, and what speaks for it, such as "its name says Nokia 7650".
struct SettingHint {
  std::string value;
  std::string reason;
};

// By the name of the setting.
using Hints = std::map<std::string, SettingHint>;

// The settings that a suite asks for, or seems made for. Throws FileError for a wrong attribute
// "Candybar-NAME".
Hints hintsOf(const Suite& suite, bool isJava);

}  // namespace candybar
