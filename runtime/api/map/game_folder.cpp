#include "map/game_folder.h"

#include <algorithm>
#include <array>

#include "base/files.h"
#include "suite/suite_files.h"

namespace candybar::maps {
namespace {

// In a Java project that has a src/, the files of both are at the suite's root.
constexpr std::array javaRoots{"res", "src"};

bool isSuiteFolder(const std::filesystem::path& folder) {
  const auto has = [&](const char* name) { return isPresent(folder / name); };
  const auto isJad = [](const auto& file) { return hasExtension(file, ".jad"); };
  constexpr std::array javaSettings{"nbproject", ".mtj", ".eclipseme", "project.properties"};
  return has("main.lua") || std::ranges::any_of(entriesOf(folder), isJad) ||
         (has("src") && std::ranges::any_of(javaSettings, has));
}

std::filesystem::path rootAbove(const std::filesystem::path& map,
                                const std::filesystem::path& folder) {
  if (isPresent(folder / "main.lua") || !isPresent(folder / "src")) return folder;
  const std::filesystem::path first = *map.lexically_relative(folder).begin();
  return std::ranges::count(javaRoots, first.string()) > 0 ? folder / first : folder;
}

}  // namespace

std::optional<Game> findGame(const std::filesystem::path& map) {
  const auto seenFrom = [&](const std::filesystem::path& root) {
    return "/" + map.lexically_relative(root).generic_string();
  };
  for (std::filesystem::path folder = map; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (isSuiteFolder(folder)) {
      const std::filesystem::path root = rootAbove(map, folder);
      return Game{folder, seenFrom(root), root, root};
    }
    const std::filesystem::path root = folder.parent_path().parent_path();
    const std::filesystem::path beside = root / "midlets" / folder.filename();
    if (folder.parent_path().filename() == "maps" && isSuiteFolder(beside)) {
      return Game{beside, seenFrom(root), folder, beside};
    }
  }
  return std::nullopt;
}

std::shared_ptr<const Resources> filesOf(const Game& game) {
  const std::shared_ptr<FolderResources> files = resourcesOf(game.root);
  for (const char* name : javaRoots) {
    if (game.root != game.folder && is_directory(game.folder / name)) {
      files->mount("/", game.folder / name);
    }
  }
  return files;
}

}  // namespace candybar::maps
