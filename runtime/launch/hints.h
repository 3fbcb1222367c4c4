#pragma once

#include <map>
#include <string>

#include "launch/user_settings.h"
#include "suite/suite.h"

namespace candybar {

// A value for a setting, and the reason for it, such as "its name says Nokia 7650".
struct SettingHint {
  std::string value;
  std::string reason;
  bool isTentative = false;  // It is a guess, where the others were declared or named.
};

// By the name of the setting.
using Hints = std::map<std::string, SettingHint>;

// Whether the setting has a tentative hint.
bool isGuessed(const Hints& hints, const std::string& name);

// Makes a hint of each setting, with `origin` as its reason.
Hints withOrigin(const SettingTexts& texts, const std::string& origin);

// The settings that a suite asks for, or seems made for, over those `common` to all suites. Throws
// FileError for a wrong attribute "Candybar-NAME".
Hints hintsOf(const Suite& suite, bool isJava, const SettingTexts& common = {});

// Leaves out the guesses that hold only for the phone that was picked, if the user's own settings
// choose another.
Hints hintsBeside(Hints hints, const SettingTexts& chosen);

// Returns true if the screen has come from the device: a model brings its own, unless one is given.
bool applyHints(const Hints& hints, UserSettings& settings);

// The phone and the window that a suite gets if nothing is saved for it.
UserSettings pickedBy(const Hints& hints);

// What to save when a user has changed a suite's settings. A return to what is picked for it gives
// an empty value, so that the suite follows its hints again when those change.
SettingTexts changesBetween(const UserSettings& before, const UserSettings& after,
                            const Hints& hints);

}  // namespace candybar
