// What a name such as "Racer_N7210" or "Racer 176x208" says about the phone.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "launch/guess/handsets.h"

namespace candybar::guess {

struct NamedPhone {
  const Maker* maker = nullptr;
  std::string model;           // As its maker writes it. May be empty.
  std::optional<Size> screen;  // The model's.
};

std::optional<NamedPhone> phoneInName(std::string_view name);
std::optional<Size> screenInName(std::string_view name);

}  // namespace candybar::guess
