#pragma once

#include <filesystem>

#include "base/limits.h"
#include "map/game_folder.h"
#include "map/problems.h"
#include "map_edit/document.h"
#include "map_edit/recovery.h"

namespace candybar::maps {

// Whether the file's content no longer matches the digest. A missing file does not count as
// different, since overwriting it loses nothing.
bool differsOnDisk(const std::filesystem::path& path, Digest digest);

// A document and the file that it came from.
class MapFile {
public:
  // Null if one of the problems that it adds is an error. Throws as readFile does.
  static std::unique_ptr<MapFile> open(const std::filesystem::path& path, Problems& problems);

  // As `open`, with the changes of a recovery file, which it takes over. The map need not exist.
  static std::unique_ptr<MapFile> restore(const std::filesystem::path& path, Recovery recovery,
                                          Problems& problems);

  // Absolute, with symbolic links to folders resolved.
  const std::filesystem::path& path() const { return path_; }
  Document& document() { return *document_; }
  const Document& document() const { return *document_; }

  bool isModified() const { return document_->history().state() != savedState_; }

  // The map, or a tileset that `save` would write, if it has changed since it was read or saved.
  std::optional<std::filesystem::path> changedOnDisk() const;
  std::optional<std::filesystem::path> changedTilesetOnDisk() const;
  bool hasChangedOnDisk() const { return changedOnDisk().has_value(); }

  // Replaces the file and those of its changed tilesets, each in one step. Throws FileError, and
  // the map's file is then as it was.
  void save();

  // Saves the tilesets, and the map under another name, which must suit its format. This object
  // goes on with its own file. Throws UsageError and FileError.
  void saveCopy(const std::filesystem::path& path);

  // Gives the map a tileset's file, and returns its first gid. Throws FileError and EditRefused.
  Gid addTileset(const std::filesystem::path& file);

  // Starts to bring the recovery file up to date, if the document has changed. The file stays until
  // the changes are saved, undone, or given up with `removeRecovery`.
  void updateRecovery();
  void removeRecovery();
  RecoveryWriter& recovery() { return recovery_; }

private:
  MapFile(std::filesystem::path path, Digest saved, std::filesystem::path recovery)
      : path_(std::move(path)), saved_(saved), recovery_(std::move(recovery)) {}

  struct SavedTileset {
    std::shared_ptr<const TilesetContent>
        content;  // Null for a restored one, which is never as saved.
    Digest digest;
  };

  bool read(const Resources& resources, std::string text, Problems& problems);
  SavedTileset lastSaved(const Tileset& tileset) const;
  std::vector<const Tileset*> unsavedTilesets() const;
  std::string saveTo(const std::filesystem::path& path);

  std::filesystem::path path_;
  Heap heap_{limits::mapRenderBytes};
  std::unique_ptr<Document> document_;
  Digest saved_;
  std::map<const Tileset*, SavedTileset> savedTilesets_;
  std::optional<int> savedState_ = 0;  // Empty for a restored document, which is never as saved.
  std::uint64_t recoveredEdits_ = 0;
  RecoveryWriter recovery_;  // Last, so that it stops writing before the document is freed.
};

}  // namespace candybar::maps
