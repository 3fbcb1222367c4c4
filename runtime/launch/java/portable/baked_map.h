// A map as plain data: its finished TiledLayers, objects and properties. The classes in candybar/
// read it. They travel in the same JAR, so the format is free to change.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/errors.h"
#include "suite/resources.h"

namespace candybar::java {

// All that `pack` adds to a JAR lies here.
constexpr std::string_view portableFolder = "/candybar/";

struct BakedMaps {
  std::map<std::string, std::string> files;  // The content of each, by its path in the suite.
  std::vector<Diagnostic> warnings;
};

// Bakes each of the Tiled maps among `paths`. Throws FileError for one that does not load.
BakedMaps bakeMaps(const Resources& resources, const std::vector<std::string>& paths);

}  // namespace candybar::java
