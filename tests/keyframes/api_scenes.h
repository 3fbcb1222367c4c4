// The MIDlet of api/, as the JAR that the fixtures were saved from.
#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "phone/phone.h"

namespace candybar {

constexpr std::array<std::string_view, 5> apiScenes{"form", "screens", "layers", "sounds",
                                                    "stores"};
constexpr Size apiScreen{72, 96};

// A loaded phone goes on with the keyframe's scene.
std::unique_ptr<Phone> makeApiPhone(std::string_view scene = "none");

inline bool isOfApiScenes(std::string_view keyframe) {
  return keyframe.find(
             "\xC4\x03"
             "Api") != keyframe.npos;
}

}  // namespace candybar
