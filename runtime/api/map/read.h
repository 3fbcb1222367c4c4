// From files to a model. Each reader adds every problem that it finds to a fresh list, and gives
// a model only if none of them is an error.
#pragma once

#include <filesystem>
#include <memory>

#include "map/source.h"

namespace candybar::maps {

// What a plain grid of numbers does not say about itself.
struct GridOptions {
  std::string tileset;  // The path of an image, from the grid's folder or from the root.
  Size tileSize;
  // The number of the first tile: 1 in MIDP, where 0 is empty; 0 in Tiled's CSV, where -1 is.
  // It may be left out where the numbers allow only one reading.
  std::optional<int> firstTile;
  // The length of a row, for numbers whose line breaks mean nothing.
  std::optional<int> columns;
};

// Where a map is read from, and where its memory is charged.
struct Origin {
  Heap& heap;
  const Resources& resources;
  std::string path;
  // The content, if it is not in the file at `path`, which then only names it in messages.
  std::optional<std::string> text;
  ImageLender lender;
  bool isForEditing = false;
  bool isInSuite = false;  // Otherwise the paths are the host's.
};

// A host file's path from the root, through no linked folder. Throws UsageError unless it exists.
std::string hostPathOf(const std::filesystem::path& file);

// Whether it is a Tiled map, as opposed to a tileset or any other file.
bool holdsMap(std::string_view bytes);

// The files that hold a map, whatever they are called, and those that are named as one.
std::vector<std::string> mapsAmong(const Resources& resources, std::vector<std::string> paths);

// The Tiled projects of a map on the host. Warns of one that the map's game cannot read.
std::vector<std::filesystem::path> projectsOnHost(const std::string& map, Problems& problems);

// Reads TMX or Tiled's JSON, whatever the file is called.
std::unique_ptr<MapModel> readMap(const Origin& origin, Problems& problems);

// Reads numbers split by commas, semicolons, tabs or spaces, or an array from source code.
// The model has one layer, "grid".
std::unique_ptr<MapModel> readGrid(const Origin& origin, const GridOptions& options,
                                   Problems& problems);

// These read one more file into the model of a map that is being edited, unless it has that file
// already. The first gives a tileset that the map need not use, from `text` if that is given, and
// the second an instance of the template. They throw FileError.
const Tileset& readFurtherTileset(MapModel& map, const Resources& resources,
                                  const std::string& path, std::optional<std::string> text = {});
MapObject readFurtherTemplate(MapModel& map, const Resources& resources, const std::string& path);

// Warns of each type, property and enum value that the map has and its Tiled project lacks.
void checkAgainstProject(const MapModel& map, Problems& problems);

std::string outOfMemoryMessage(const Heap& heap);

}  // namespace candybar::maps
