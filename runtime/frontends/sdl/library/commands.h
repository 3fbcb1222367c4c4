// What keys and gamepad buttons do in the library. They are not the bindings, which are for games.
#pragma once

#include <SDL_keyboard.h>

#include <optional>

#include "launch/bindings.h"

namespace candybar::window {

// clang-format off
enum class Command {
  up, down, left, right, pageUp, pageDown, first, last, next, previous, accept, back,
  erase, clearSearch, paste, screenKeyboard, nextShelf, previousShelf,
  favourite, details, remove, switchView, openFile, addGames, menu, quit,
};
// clang-format on

std::optional<Command> commandOf(const SDL_Keysym& key);
std::optional<Command> commandOf(HostInput padInput);

// Whether holding its key or button does it again and again.
constexpr bool repeats(Command command) {
  return command <= Command::pageDown || command == Command::erase;
}

}  // namespace candybar::window
