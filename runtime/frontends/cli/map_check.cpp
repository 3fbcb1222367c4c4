#include <fmt/core.h>

#include "base/phrases.h"
#include "base/text.h"
#include "cli/map_commands.h"
#include "map/bake.h"
#include "map/check.h"

namespace candybar {
namespace {

struct MapCheckArguments {
  std::vector<std::filesystem::path> files;
  GridArguments grid;
};

// Loads the map as a game would, with as much memory.
bool checkMapFile(const std::filesystem::path& file, const GridArguments& grid) {
  Heap heap;
  maps::Problems problems;
  if (!grid.tileSize) {
    maps::checkMapOnHost(heap, maps::hostPathOf(file), problems);
  } else if (const auto map = readMapFile(heap, file, grid, problems)) {
    maps::bake(*map, maps::Layout(*map), {}, problems);
  }
  printProblems(problems);
  std::string verdict = problems.errors() == 0 ? "ok" : counted(problems.errors(), "error");
  if (problems.warnings() > 0) verdict += ", " + counted(problems.warnings(), "warning");
  fmt::print("{}: {}\n", printable(file.string()), verdict);
  return problems.errors() == 0;
}

int checkMapFiles(const MapCheckArguments& arguments) {
  return forEachFile(arguments.files, [&](const std::filesystem::path& file) {
    return checkMapFile(file, arguments.grid);
  });
}

}  // namespace

void addMapCheckCommand(CLI::App& map) {
  const auto arguments = std::make_shared<MapCheckArguments>();
  CLI::App& command = *map.add_subcommand("check", "List every problem of each map");
  addArgument(command, "FILE", arguments->files, "TMX, Tiled's JSON, or a plain grid");
  addGridOptions(command, arguments->grid);
  setAction(command, [arguments] { return checkMapFiles(*arguments); });
}

}  // namespace candybar
