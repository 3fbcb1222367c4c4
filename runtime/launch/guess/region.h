// Which part of the world a game's texts come from.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "launch/guess/habits.h"
#include "launch/hints.h"

namespace candybar::guess {

// Gives "locale" and "encoding" if the strings in the classes are mostly Russian, Ukrainian,
// Chinese, Japanese or Korean.
Hints regionOf(const Resources& resources, const Habits& habits);

// The character set that bytes of text seem to be in. Nothing if they could be ISO-8859-1.
std::optional<std::string> encodingOf(std::string_view bytes);

}  // namespace candybar::guess
