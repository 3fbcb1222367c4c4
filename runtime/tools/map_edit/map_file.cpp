#include "map_edit/map_file.h"

#include "base/files.h"
#include "base/text.h"
#include "map/new_map.h"
#include "map/read.h"
#include "map_edit/checked_write.h"
#include "suite/folder_resources.h"

namespace candybar::maps {
namespace {

// The host's files, with recovered tilesets in place of theirs.
class RecoveredFiles final : public Resources {
public:
  explicit RecoveredFiles(const std::vector<RecoveredTileset>& tilesets) : tilesets_(tilesets) {}

  std::vector<std::string> list() const override { return host_.list(); }

private:
  std::optional<std::string> readResolved(const std::string& path) const override {
    const auto found = std::ranges::find(tilesets_, path, &RecoveredTileset::path);
    return found != tilesets_.end() ? found->text : host_.read(path);
  }
  std::string describeResolved(const std::string& path) const override {
    return host_.describe(path);
  }

  const std::vector<RecoveredTileset>& tilesets_;
  FolderResources host_{"/"};
};

}  // namespace

std::unique_ptr<MapFile> MapFile::open(const std::filesystem::path& path, Problems& problems) {
  const std::filesystem::path real = hostPathOf(path);
  std::string text = readFile(path);
  std::unique_ptr<MapFile> file(
      new MapFile(real, Digest::of(text), RecoveryWriter::newFileFor(real)));
  return file->read(FolderResources("/"), std::move(text), problems) ? std::move(file) : nullptr;
}

std::unique_ptr<MapFile> MapFile::restore(const std::filesystem::path& path, Recovery recovery,
                                          Problems& problems) {
  const std::filesystem::path beside = hostPathOf(recovery.file);
  std::unique_ptr<MapFile> file(
      new MapFile(beside.parent_path() / path.filename(), recovery.saved, beside));
  file->savedState_.reset();
  if (!file->read(RecoveredFiles(recovery.tilesets), std::move(recovery.text), problems)) {
    return nullptr;
  }
  for (const Tileset& tileset : file->document_->map().tilesetStore) {
    const auto recovered =
        std::ranges::find(recovery.tilesets, tileset.path, &RecoveredTileset::path);
    if (tileset.path.empty() || recovered == recovery.tilesets.end()) continue;
    file->document_->trackTileset(tileset);
    file->savedTilesets_[&tileset] = {nullptr, recovered->saved};
  }
  return file;
}

bool MapFile::read(const Resources& resources, std::string text, Problems& problems) {
  auto model = readMap({heap_, resources, path_, text, {}, true}, problems);
  if (model) document_ = std::make_unique<Document>(std::move(model), std::move(text));
  return document_ != nullptr;
}

bool differsOnDisk(const std::filesystem::path& path, Digest digest) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return false;
  try {
    return size != digest.size || Digest::of(readFile(path)) != digest;
  } catch (const std::runtime_error&) {
    return true;  // An unreadable file may have changed.
  }
}

MapFile::SavedTileset MapFile::lastSaved(const Tileset& tileset) const {
  if (savedTilesets_.contains(&tileset)) return savedTilesets_.at(&tileset);
  return {document_->tilesetChanges().at(&tileset).before,
          Digest::of(document_->map().tilesetTexts.at(tileset.path))};
}

std::vector<const Tileset*> MapFile::unsavedTilesets() const {
  std::vector<const Tileset*> unsaved;
  for (const auto& [tileset, change] : document_->tilesetChanges()) {
    if (tileset->path.empty()) continue;
    const auto saved = lastSaved(*tileset).content;
    if (!saved || *saved != *change.after) unsaved.push_back(tileset);
  }
  return unsaved;
}

std::optional<std::filesystem::path> MapFile::changedTilesetOnDisk() const {
  for (const Tileset* tileset : unsavedTilesets()) {
    if (differsOnDisk(tileset->path, lastSaved(*tileset).digest)) return tileset->path;
  }
  return std::nullopt;
}

std::optional<std::filesystem::path> MapFile::changedOnDisk() const {
  return differsOnDisk(path_, saved_) ? path_ : changedTilesetOnDisk();
}

// Every text is made and checked before any file is replaced.
std::string MapFile::saveTo(const std::filesystem::path& path) {
  document_->commit();
  const FolderResources host("/");
  std::string text = writeCheckedMap(*document_, host, path);
  std::map<const Tileset*, std::string> tilesets;
  for (const Tileset* each : unsavedTilesets()) {
    tilesets[each] = writeCheckedTileset(*document_, host, *each);
  }
  for (const auto& [tileset, written] : tilesets) {
    writeFile(tileset->path, written);
    savedTilesets_[tileset] = {document_->tilesetChanges().at(tileset).after, Digest::of(written)};
  }
  writeFile(path, text);
  return text;
}

void MapFile::saveCopy(const std::filesystem::path& path) {
  const std::string& text = document_->original().text;
  const bool isJson = text.at(text.find_first_of("<{")) == '{';
  if ((formatOfName(path) == Format::json) != isJson) {
    throw UsageError(path.filename().string() +
                     ": the map keeps its format, so its name must end in " +
                     (isJson ? ".tmj or .json" : ".tmx"));
  }
  if (std::filesystem::exists(path) && !holdsMap(readFile(path))) {
    throw UsageError(path.string() + ": this is not a map, so it is not replaced");
  }
  const auto folder = std::filesystem::absolute(path).parent_path();
  std::filesystem::create_directories(folder);
  saveTo(std::filesystem::canonical(folder) / path.filename());
}

Gid MapFile::addTileset(const std::filesystem::path& file) {
  return document_->addTileset(document_->readTileset(FolderResources("/"), hostPathOf(file)));
}

void MapFile::save() {
  saved_ = Digest::of(saveTo(path_));
  savedState_ = document_->history().state();
  removeRecovery();
}

void MapFile::updateRecovery() {
  if (recoveredEdits_ == document_->edits()) return;
  if (!isModified()) return removeRecovery();
  recoveredEdits_ = document_->edits();
  std::map<const Tileset*, Digest> tilesets;
  for (const Tileset* each : unsavedTilesets()) tilesets[each] = lastSaved(*each).digest;
  recovery_.write(document_->snapshot(), saved_, std::move(tilesets));
}

void MapFile::removeRecovery() {
  recoveredEdits_ = document_->edits();
  recovery_.remove();
}

}  // namespace candybar::maps
