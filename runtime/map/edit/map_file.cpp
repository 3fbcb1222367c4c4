#include "map/edit/map_file.h"

#include "base/files.h"
#include "map/edit/checked_write.h"
#include "map/read.h"
#include "suite/folder_resources.h"
#include "suite/suite_files.h"

namespace candybar::maps {
namespace {

bool isSuiteFolder(const std::filesystem::path& folder) {
  return std::ranges::any_of(entriesOf(folder), [](const std::filesystem::path& entry) {
    return entry.filename() == "main.lua" || hasExtension(entry, ".jad");
  });
}

}  // namespace

std::unique_ptr<MapFile> MapFile::open(const std::filesystem::path& path, Problems& problems) {
  std::unique_ptr<MapFile> file(new MapFile(hostPathOf(path)));
  std::string text = readFile(path);
  const FolderResources host("/");
  auto model = readMap({file->heap_, host, file->path_, text, {}, true}, problems);
  if (!model) return nullptr;
  file->savedText_ = text;
  file->document_ = std::make_unique<Document>(std::move(model), std::move(text));
  return file;
}

bool MapFile::hasChangedOnDisk() const {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path_, error);
  if (error) return false;
  try {
    return size != savedText_.size() || readFile(path_) != savedText_;
  } catch (const std::runtime_error&) {
    return true;  // What cannot be read cannot be shown to be ours.
  }
}

void MapFile::save() {
  document_->commit();
  std::string text = writeCheckedMap(*document_, FolderResources("/"), path_);
  writeFile(path_, text);
  savedText_ = std::move(text);
  savedState_ = document_->history().state();
}

std::optional<Game> findGame(const std::filesystem::path& map) {
  const auto seenFrom = [&](const std::filesystem::path& root) {
    return "/" + map.lexically_relative(root).string();
  };
  for (std::filesystem::path folder = map; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (isSuiteFolder(folder)) {
      // In the Wireless Toolkit's layout, res/ is the root.
      const bool inRes = seenFrom(folder).starts_with("/res/") && is_directory(folder / "src");
      return Game{folder, seenFrom(inRes ? folder / "res" : folder)};
    }
    const std::filesystem::path root = folder.parent_path().parent_path();
    const std::filesystem::path beside = root / "midlets" / folder.filename();
    if (folder.parent_path().filename() == "maps" && isSuiteFolder(beside)) {
      return Game{beside, seenFrom(root)};
    }
  }
  return std::nullopt;
}

}  // namespace candybar::maps
