#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/files.h"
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

maps::Format formatOfName(const std::filesystem::path& file) {
  const std::string extension = toLowerAscii(file.extension().string());
  if (extension == ".tmx") return maps::Format::tmx;
  if (extension == ".tmj" || extension == ".json") return maps::Format::json;
  throw UsageError(file.string() + ": a map's name must end in .tmx, .tmj or .json");
}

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

void writeAndTell(const std::filesystem::path& file, std::string_view content) {
  writeFile(file, content);
  fmt::print("Wrote {}\n", printable(file.string()));
}

int writeNewMap(const MapNewArguments& arguments) {
  constexpr Size oneScreen{15, 20};
  const std::filesystem::path& file = arguments.file;
  const std::filesystem::path folder = std::filesystem::absolute(file).parent_path();
  const maps::Format format = formatOfName(file);
  const auto tileset = ownTileset(arguments.tileset, folder);
  const std::string text = maps::newMap(format, arguments.size.value_or(oneScreen), tileset);
  if (std::filesystem::exists(file) && !arguments.force) {
    throw FileError({file.string(), 0,
                     "it already exists; choose another name, or give --force to replace it"});
  }

  std::filesystem::create_directories(folder);
  if (!tileset) {
    // The maps of a folder share the starter tileset, which the author may have changed since.
    for (const auto& [name, content] : maps::starterFiles()) {
      if (!std::filesystem::exists(folder / name)) writeAndTell(file.parent_path() / name, content);
    }
  }
  writeAndTell(file, text);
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
