#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "cli/map_commands.h"
#include "graphics/png.h"
#include "map/new_map.h"

namespace candybar {
namespace {

struct MapNewArguments {
  std::filesystem::path file;
  std::optional<Size> size;
  TilesetArguments tileset;
  bool force = false;
};

std::optional<maps::OwnTileset> ownTileset(const TilesetArguments& arguments,
                                           const std::filesystem::path& folder) {
  if (!arguments.tileSize) return std::nullopt;
  const Size tile = *arguments.tileSize;
  try {
    const Size size = measureImage(readFile(arguments.image));
    if (!Rect::of(size).contains(Rect::of(tile)) ||
        std::max(tile.width, tile.height) > limits::mapTileSide) {
      throw IOException(fmt::format("an image of {}x{} cannot give tiles of {}x{}", size.width,
                                    size.height, tile.width, tile.height));
    }
    return maps::OwnTileset{std::filesystem::relative(arguments.image, folder), size, tile};
  } catch (const Throwable& failure) {
    throw FileError({arguments.image.string(), 0, failure.what()});
  }
}

int writeNewMap(const MapNewArguments& arguments) {
  const std::filesystem::path& file = arguments.file;
  maps::formatOfName(file);  // A wrong name is the first thing to say.
  const auto tileset = ownTileset(arguments.tileset, std::filesystem::absolute(file).parent_path());
  if (std::filesystem::exists(file) && !arguments.force) {
    throw FileError({file.string(), 0,
                     "it already exists; choose another name, or give --force to replace it"});
  }
  const Size grid = arguments.size.value_or(maps::defaultGrid);
  for (const std::filesystem::path& written : maps::writeNewMap(file, grid, tileset)) {
    fmt::print("Wrote {}\n", printable(written.string()));
  }
  return 0;
}

}  // namespace

void addMapNewCommand(CLI::App& map) {
  const auto arguments = std::make_shared<MapNewArguments>();
  CLI::App& command = *map.add_subcommand("new", "Write a map to start from");
  command.add_option("FILE", arguments->file, "Its name, ending in .tmx, .tmj or .json")
      ->required()
      ->type_name("");
  addSizeOption(command, "--size", arguments->size, "Columns and rows (default: 15x20)");
  addTilesetOptions(command, arguments->tileset, "Your own tiles, in place of the starter tileset");
  command.add_flag("--force", arguments->force, "Replace the map if it exists");
  setAction(command, [arguments] { return writeNewMap(*arguments); });
}

}  // namespace candybar
