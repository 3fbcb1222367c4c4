#pragma once

#include <filesystem>

#include "base/limits.h"
#include "map/edit/document.h"
#include "map/problems.h"

namespace candybar::maps {

// A document and the file that it came from.
class MapFile {
public:
  // Null if one of the problems that it adds is an error. Throws as readFile does.
  static std::unique_ptr<MapFile> open(const std::filesystem::path& path, Problems& problems);

  // From the root, through no linked folder.
  const std::filesystem::path& path() const { return path_; }
  Document& document() { return *document_; }
  const Document& document() const { return *document_; }

  bool isModified() const { return document_->history().state() != savedState_; }

  // Whether the file now holds something other than what was read or last saved. A file that is
  // gone has nothing to lose, and does not count.
  bool hasChangedOnDisk() const;

  // Replaces the file in one step. Throws FileError, and the file is then as it was.
  void save();

private:
  explicit MapFile(std::filesystem::path path) : path_(std::move(path)) {}

  std::filesystem::path path_;
  Heap heap_{limits::mapRenderBytes};
  std::unique_ptr<Document> document_;
  std::string savedText_;
  int savedState_ = 0;
};

// The suite that can load a map.
struct Game {
  std::filesystem::path folder;
  std::string mapPath;  // As the suite names it.
};

// That is midlets/NAME for a map under maps/NAME, or else the nearest folder above the map with a
// main.lua or a JAD. Takes a MapFile's path.
std::optional<Game> findGame(const std::filesystem::path& map);

}  // namespace candybar::maps
