#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/limits.h"
#include "base/outputs.h"
#include "base/text.h"
#include "cli/map_commands.h"
#include "graphics/png.h"
#include "map/check.h"
#include "map/new_map.h"
#include "map_edit/checked_write.h"
#include "map_edit/empty_level.h"
#include "map_edit/map_file.h"
#include "map_edit/tileset_edits.h"
#include "suite/folder_resources.h"

namespace candybar {
namespace {

struct MapNewArguments {
  std::filesystem::path file;
  std::optional<Size> size;
  std::filesystem::path tileset;
  std::optional<Size> tileSize;
  std::filesystem::path like;
  bool force = false;
};

Size measureSheet(const std::filesystem::path& image, Size tile) {
  try {
    const Size size = measureImage(readFile(image));
    if (!Rect::of(size).contains(Rect::of(tile))) {
      throw IOException(fmt::format("an image of {}x{} cannot give tiles of {}x{}", size.width,
                                    size.height, tile.width, tile.height));
    }
    return size;
  } catch (const Throwable& failure) {
    throw FileError({image.string(), 0, failure.what()});
  }
}

// It is read as part of an empty map beside it, so whatever passes here loads in the new map. A
// collection of images gives 0x0.
Size tileSizeOfTileset(const std::filesystem::path& tileset) {
  const std::filesystem::path path = maps::hostPathOf(tileset);
  const std::string text =
      maps::newMap(maps::Format::tmx, {1, 1}, maps::OwnTileset{path.filename(), {}, {1, 1}});
  Heap heap;
  maps::Problems problems;
  const FolderResources host("/");
  const auto map = maps::readMap({heap, host, path, text}, problems);
  for (const auto& [severity, diagnostic] : problems.list()) {
    if (severity == maps::Severity::error) throw FileError(diagnostic);
  }
  const auto& tilesets = map->tilesets.entries();
  if (tilesets.empty()) throw FileError({tileset.string(), 0, "it has no tiles"});
  return tilesets.begin()->second->tileSize;
}

std::optional<maps::OwnTileset> ownTileset(const MapNewArguments& arguments) {
  const std::filesystem::path& file = arguments.tileset;
  if (file.empty()) return std::nullopt;
  const bool isFromTiled =
      hasExtension(file, ".tsx") || hasExtension(file, ".tsj") || hasExtension(file, ".json");
  const Size tile = arguments.tileSize.value_or(isFromTiled ? tileSizeOfTileset(file) : Size{});
  if (tile == Size{}) {
    throw UsageError(file.string() + ": give the size of its tiles, as in --tile-size 16x16");
  }
  const std::filesystem::path folder = std::filesystem::absolute(arguments.file).parent_path();
  maps::OwnTileset tileset{std::filesystem::relative(file, folder), std::nullopt, tile};
  if (!isFromTiled) tileset.imageSize = measureSheet(file, tile);
  if (std::max(tile.width, tile.height) > limits::mapTileSide) {
    throw UsageError(fmt::format("a tile's side can be at most {} pixels", limits::mapTileSide));
  }
  return tileset;
}

std::string futurePathOf(const std::filesystem::path& file) {
  return realPathOf(std::filesystem::absolute(file).parent_path()) / file.filename();
}

void refuseIfOutsideGame(const std::filesystem::path& map, const std::filesystem::path& needed) {
  if (!maps::isOutsideGame(futurePathOf(map), realPathOf(needed))) return;
  throw FileError({map, 0,
                   fmt::format("its game could not read {}, which is outside the suite: copy that "
                               "into the game first",
                               nameForUser(realPathOf(needed)))});
}

// The text of the new map, which has been read back from where it will lie.
std::string emptyLevelLike(const MapNewArguments& arguments) {
  maps::Problems problems;
  const auto model = maps::MapFile::open(arguments.like, problems);
  if (!model) throw FileError({arguments.like, 0, "it does not load: " + problems.summary()});
  maps::Document& level = model->document();
  const std::string& original = level.original().text;
  const bool isJson = original[original.find_first_of("<{")] == '{';
  if (isJson != (maps::formatOfName(arguments.file) == maps::Format::json)) {
    throw UsageError(fmt::format("{}: it gets the format of {}, so its name must end in {}",
                                 arguments.file.string(), arguments.like.string(),
                                 isJson ? ".tmj or .json" : ".tmx"));
  }
  try {
    maps::emptyLevel(level, arguments.file.stem().string(), arguments.size);
  } catch (const maps::EditRefused& refusal) {
    throw UsageError(refusal.what());
  }

  std::string text =
      maps::writeCheckedMap(level, FolderResources("/"), futurePathOf(arguments.file));
  for (const auto& [first, tileset] : level.map().tilesets.entries()) {
    if (!tileset->path.empty()) refuseIfOutsideGame(arguments.file, tileset->path);
  }
  Heap heap(limits::mapRenderBytes);
  maps::checkMapOnHost(heap, futurePathOf(arguments.file), problems, text);
  if (problems.errors() > 0) {
    throw FileError({arguments.file, 0, "it would not load there: " + problems.summary()});
  }
  return text;
}

int writeNewMap(const MapNewArguments& arguments) {
  const std::filesystem::path& file = arguments.file;
  maps::formatOfName(file);  // A wrong name is the first thing to say.
  const auto tileset = ownTileset(arguments);
  Outputs outputs;
  outputs.protect(arguments.tileset, "--tileset reads it");
  outputs.protect(arguments.like, "--like reads it");
  outputs.claim(
      file,
      {"a map", [](const std::filesystem::path& old) { return maps::holdsMap(readFile(old)); }},
      "map new");
  if (std::filesystem::exists(file) && !arguments.force) {
    throw FileError({file.string(), 0,
                     "it already exists; choose another name, or give --force to replace it"});
  }
  if (!arguments.like.empty()) {
    const std::string text = emptyLevelLike(arguments);
    createFolder(std::filesystem::absolute(file).parent_path());
    writeFile(file, text);
    fmt::print("Wrote {}\n", printable(file.string()));
    return 0;
  }
  if (tileset) refuseIfOutsideGame(file, arguments.tileset);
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
  addArgument(command, "FILE", arguments->file, "Its name, ending in .tmx, .tmj or .json");
  addSizeOption(command, "--size", arguments->size, "Columns and rows (default: 15x20)");
  command
      .add_option("--tileset", arguments->tileset,
                  "Your own tiles: an image, or a tileset from Tiled")
      ->type_name("FILE");
  addSizeOption(command, "--tile-size", arguments->tileSize, "The size of its tiles, in pixels")
      ->needs("--tileset");
  command
      .add_option("--like", arguments->like,
                  "Start empty, with this level's size, layers and tilesets")
      ->type_name("LEVEL")
      ->excludes("--tileset");
  command.add_flag("--force", arguments->force, "Replace the map if it exists");
  setAction(command, [arguments] { return writeNewMap(*arguments); });
}

}  // namespace candybar
