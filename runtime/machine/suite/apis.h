// The optional APIs of Java ME and of the phones' makers, by name. Which of them Candybar has is
// for the class library to tell.
#pragma once

#include <optional>
#include <string_view>

namespace candybar {

// In a player's words, as "Bluetooth, JSR 82". Takes a name such as "java/lang/Object", and
// gives nothing for a class that would be a game's own.
std::optional<std::string_view> apiOf(std::string_view className);

}  // namespace candybar
