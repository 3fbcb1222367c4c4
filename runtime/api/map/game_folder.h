#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "suite/resources.h"

namespace candybar::maps {

// The suite that can load a map.
struct Game {
  std::filesystem::path folder;
  std::string mapPath;  // As the suite names it.
  // Where the suite's files are, as seen from the map: the highest folder above the map that
  // belongs to the suite, and the folder that is the suite's root.
  std::filesystem::path mapTop;
  std::filesystem::path root;
};

// The map's game is midlets/NAME for a map under maps/NAME, or else the nearest folder above the
// map with a main.lua, a JAD or a Java project's settings. The path must be absolute.
std::optional<Game> findGame(const std::filesystem::path& map);

// The files that the game can read, by the paths that it has for them.
std::shared_ptr<const Resources> filesOf(const Game& game);

}  // namespace candybar::maps
