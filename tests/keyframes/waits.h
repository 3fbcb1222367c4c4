// The MIDlet of waits/, as the JAR that the fixtures were saved from.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string>

#include "phone/phone.h"

namespace candybar {

constexpr std::array<std::string_view, 11> waitScenes{
    "threads", "constructor", "startApp", "showNotify", "key",     "command",
    "list",    "serial",      "paint",    "service",    "listener"};

std::filesystem::path keyframeFixtures();

// A loaded phone goes on with the keyframe's scene.
std::unique_ptr<Phone> makeWaitsPhone(std::string_view scene = "none");

// Starts the scenes that need a key.
std::vector<InputEvent> inputOfWaits();

}  // namespace candybar
