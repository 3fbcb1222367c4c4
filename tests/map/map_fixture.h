#pragma once

#include <fmt/core.h>

#include "graphics/png.h"
#include "map/map.h"
#include "suite/folder_resources.h"
#include "support/catch.h"
#include "support/folders.h"

namespace candybar {

using Cells = std::vector<int>;

// Each pixel is opaque, and tells its place in the image.
constexpr Argb pixelAt(int x, int y) {
  return alphaMask | x << 16 | y << 8;
}
std::string placesPng(Size size);

// Row by row.
Cells cellsOf(const TiledLayer& layer);

// A TMX map with tiles of 4x4 pixels, whose body starts on line 2.
std::string tmx(Size grid, std::string_view body, std::string_view attributes = {});
std::string csvLayer(std::string_view name, std::string_view gids,
                     std::string_view attributes = {});

// One line that gives tiles.png from gid 1.
std::string tilesetWith(std::string_view children = {});

// A suite's folder that starts with tiles.png: 3 by 2 tiles of 4x4 pixels.
struct MapFixture {
  MapFixture();

  // These take the text of a map.
  Ref<Map> load(std::string_view text);
  Bitmap render(std::string_view text);

  // Every problem, one a line, as "name:line: message" with "warning: " where it is one.
  std::string problemsOf(std::string_view text, const std::optional<maps::GridOptions>& grid = {});

  ScratchFolder folder;
  FolderResources resources{folder.path()};
  Heap heap;
  std::int64_t now = 0;
};

template <class Value>
const Value& valueOf(const maps::Properties& properties, std::string_view name) {
  const maps::Property* property = maps::findProperty(properties, name);
  REQUIRE(property != nullptr);
  return std::get<Value>(property->value);
}

}  // namespace candybar
