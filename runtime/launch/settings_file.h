// The text in which a suite's settings are saved. docs/suites.md has the format.
#pragma once

#include <string>
#include <string_view>

#include "system/settings.h"

namespace candybar {

// Throws FileError with the line and the cause.
SettingTexts parseSettingsFile(std::string_view bytes, const std::string& file);

std::string formatSettingsFile(const SettingTexts& settings, std::string_view suiteName);

// Leaves the window's settings, which change nothing that a MIDlet does.
SettingTexts withoutEmulation(SettingTexts settings);

}  // namespace candybar
