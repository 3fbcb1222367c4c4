#include "cli/map_commands.h"
#include "map/new_map.h"
#include "window/editor/editor.h"

namespace candybar {
namespace {

int editMapFile(const std::filesystem::path& path) {
  std::unique_ptr<maps::MapFile> file;
  if (std::filesystem::exists(path)) {
    maps::Problems problems;
    file = maps::MapFile::open(path, problems);
    printProblems(problems);
    if (!file) return 1;
  } else {
    maps::formatOfName(path);  // A name that no new map can have is refused before any window.
  }
  editor::runEditor(path, std::move(file));
  return 0;
}

}  // namespace

void addMapEditCommand(CLI::App& map) {
  const auto path = std::make_shared<std::filesystem::path>();
  CLI::App& command = *map.add_subcommand("edit", "Open a map in the editor, or start a new one");
  command.add_option("FILE", *path, "TMX or Tiled's JSON")->required()->type_name("");
  setAction(command, [path] { return editMapFile(*path); });
}

}  // namespace candybar
