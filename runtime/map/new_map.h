// The files of a map that is about to be edited for the first time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/geometry.h"

namespace candybar::maps {

enum class Format { tmx, json };

// An image of the author's to take tiles from.
struct OwnTileset {
  std::string path;  // From the map's folder.
  Size imageSize;
  Size tileSize;
};

// A map with the layers "ground", "walls" and "objects". With no tileset of the author's, it has a
// small landscape in the starter tileset. Throws UsageError if the grid passes a limit.
std::string newMap(Format format, Size grid, const std::optional<OwnTileset>& tileset);

struct NewFile {
  std::string name;
  std::string content;
};

// What the starter tileset needs in the map's folder.
std::vector<NewFile> starterFiles();

}  // namespace candybar::maps
