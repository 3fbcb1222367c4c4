#pragma once

#include <memory>
#include <string>

#include "phone/input_script.h"
#include "phone/phone.h"

namespace candybar {

// What a user asks for when starting a suite.
struct LaunchRequest {
  std::string suite;  // As openSuite takes it.
  int midlet = 1;
  SettingTexts settings;
  Properties properties;

  // In a window, the seed is random and the date is real unless they are given.
  bool interactive = false;

  // Takes a recording's settings over these. Properties that are given here still win.
  void obey(const RecordingHeader& header);
};

// Everything that a phone is made from. Equal launches give equal runs.
struct Launch {
  // Throws UsageError and FileError.
  explicit Launch(const LaunchRequest& request);

  std::unique_ptr<Phone> makePhone() const {
    return std::make_unique<Phone>(settings, suite, guest);
  }

  Suite suite;
  Settings settings;
  GuestFactory guest;
  std::string title;  // The MIDlet's name.
  bool isJava = false;
};

}  // namespace candybar
