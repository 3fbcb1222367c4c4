#include <fstream>

#include "base/limits.h"
#include "cli/map_commands.h"
#include "map/render.h"

namespace candybar {
namespace {

struct MapRenderArguments {
  std::filesystem::path file;
  std::filesystem::path output;
  GridArguments grid;
  bool force = false;
};

// An earlier picture is what -o means to replace. A tileset or a map is named there by mistake.
void checkReplaceable(const std::filesystem::path& output, const maps::MapModel& map) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(output, ignored) || std::filesystem::is_empty(output)) {
    return;
  }
  const auto refuse = [&](const std::string& reason) {
    throw FileError(
        {output.string(), 0, reason + "; choose another name, or give --force to replace it"});
  };
  for (const auto& [key, image] : map.images) {
    if (std::filesystem::equivalent(output, maps::pathOfImage(key), ignored)) {
      refuse("the map uses this image");
    }
  }
  std::string signature(4, 0);
  std::ifstream(output, std::ios::binary).read(signature.data(), std::ssize(signature));
  if (signature != "\x89PNG") refuse("it exists, and is not a PNG");
}

int renderMapFile(const MapRenderArguments& arguments) {
  Heap heap(limits::mapRenderBytes);
  maps::Problems problems;
  const auto map = readMapFile(heap, arguments.file, arguments.grid, problems);
  printProblems(problems);
  if (!map) return 1;
  if (!arguments.force) checkReplaceable(arguments.output, *map);
  streamFile(arguments.output, [&](const ByteSink& write) { maps::renderPng(*map, write); });
  return 0;
}

}  // namespace

void addMapRenderCommand(CLI::App& map) {
  const auto arguments = std::make_shared<MapRenderArguments>();
  CLI::App& command = *map.add_subcommand("render", "Draw a map as a game would, into a PNG");
  command.add_option("FILE", arguments->file, "TMX, Tiled's JSON, or a plain grid")
      ->required()
      ->type_name("");
  command.add_option("-o,--output", arguments->output, "The picture to write")
      ->required()
      ->type_name("OUT.png");
  command.add_flag("--force", arguments->force, "Replace even a tileset, or a file that is no PNG");
  addGridOptions(command, arguments->grid);
  setAction(command, [arguments] { return renderMapFile(*arguments); });
}

}  // namespace candybar
