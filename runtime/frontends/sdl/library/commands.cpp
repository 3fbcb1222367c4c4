#include "sdl/library/commands.h"

#include <string_view>
#include <utility>

namespace candybar::window {
namespace {

struct KeyCommand {
  SDL_Keycode key;
  bool control;
  Command command;
  std::optional<Command> withShift;
};

constexpr KeyCommand keyCommands[] = {
    {SDLK_UP, false, Command::up},
    {SDLK_DOWN, false, Command::down},
    {SDLK_LEFT, false, Command::left},
    {SDLK_RIGHT, false, Command::right},
    {SDLK_PAGEUP, false, Command::pageUp},
    {SDLK_PAGEDOWN, false, Command::pageDown},
    {SDLK_HOME, false, Command::first},
    {SDLK_END, false, Command::last},
    {SDLK_TAB, false, Command::next, Command::previous},
    {SDLK_RETURN, false, Command::accept},
    {SDLK_KP_ENTER, false, Command::accept},
    {SDLK_ESCAPE, false, Command::back},
    {SDLK_BACKSPACE, false, Command::erase},
    {SDLK_DELETE, false, Command::remove},
    {SDLK_BACKSPACE, true, Command::clearSearch},
    {SDLK_TAB, true, Command::nextShelf, Command::previousShelf},
    {SDLK_d, true, Command::favourite},
    {SDLK_l, true, Command::switchView},
    {SDLK_o, true, Command::openFile, Command::addGames},
    {SDLK_q, true, Command::quit},
    {SDLK_v, true, Command::paste},
};

constexpr std::pair<std::string_view, Command> padCommands[] = {
    {"pad-up", Command::up},
    {"pad-down", Command::down},
    {"pad-left", Command::left},
    {"pad-right", Command::right},
    {"pad-a", Command::accept},
    {"pad-b", Command::back},
    {"pad-x", Command::details},
    {"pad-y", Command::favourite},
    {"pad-l1", Command::previousShelf},
    {"pad-r1", Command::nextShelf},
    {"pad-l2", Command::pageUp},
    {"pad-r2", Command::pageDown},
    {"pad-back", Command::screenKeyboard},
    {"pad-start", Command::menu},
};

}  // namespace

std::optional<Command> commandOf(const SDL_Keysym& key) {
  if ((key.mod & KMOD_ALT) != 0) return std::nullopt;  // Those are the desktop's.
  // With a Cyrillic layout, Ctrl goes with the Latin letter of the key's place.
  const bool isOtherLetter =
      key.sym > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const SDL_Keycode code = isOtherLetter ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
  for (const KeyCommand& row : keyCommands) {
    if (row.key != code || row.control != ((key.mod & KMOD_CTRL) != 0)) continue;
    return (key.mod & KMOD_SHIFT) != 0 ? row.withShift.value_or(row.command) : row.command;
  }
  return std::nullopt;
}

std::optional<Command> commandOf(HostInput padInput) {
  for (const auto& [name, command] : padCommands) {
    if (name == nameOf(padInput)) return command;
  }
  return std::nullopt;
}

}  // namespace candybar::window
