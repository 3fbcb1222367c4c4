#pragma once

#include "suite/suite.h"
#include "system/settings.h"

namespace candybar {

// The settings that a suite's attributes ask for. Throws FileError for a wrong "Candybar-NAME".
SettingTexts hintsOf(const Suite& suite);

}  // namespace candybar
