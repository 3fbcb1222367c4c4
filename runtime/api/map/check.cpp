#include "map/check.h"

#include <fmt/core.h>

#include <algorithm>

#include "map/bake.h"
#include "map/game_folder.h"
#include "suite/folder_resources.h"

namespace candybar::maps {
namespace {

// A file property may be a mere note, so these are warnings.
class FilePropertyCheck {
public:
  FilePropertyCheck(const MapModel& map, const Resources& resources, Problems& problems)
      : map_(map), files_(resources.list()), problems_(problems) {}

  void checkAll() const {
    check(map_.properties, 0);
    for (const PlacedLayer& placed : placeLayers(map_)) {
      check(placed.layer->properties, placed.layer->line);
      for (const MapObject& object : placed.layer->objects) check(object.properties, object.line);
    }
    for (const auto& [first, tileset] : map_.tilesets.entries()) {
      for (const auto& [id, tile] : tileset->details) check(tile.properties, 0);
    }
  }

private:
  bool isFileOrFolder(const std::string& path) const {
    const auto inside = std::ranges::lower_bound(files_, path + '/');
    return path == "/" || std::ranges::binary_search(files_, path) ||
           (inside != files_.end() && inside->starts_with(path + '/'));
  }

  void check(const Properties& properties, int line) const {
    for (const Property& property : properties) {
      if (const auto* members = std::get_if<Properties>(&property.value)) check(*members, line);
      const auto* path = std::get_if<std::string>(&property.value);
      if (property.type != "file" || path == nullptr || path->empty() || isFileOrFolder(*path)) {
        continue;
      }
      problems_.add(Severity::warning,
                    {map_.file, line,
                     fmt::format("the property {} names {}, which is not in the suite",
                                 quote(property.name), quote(*path))});
    }
  }

  const MapModel& map_;
  std::vector<std::string> files_;
  Problems& problems_;
};

}  // namespace

void checkMap(const Origin& origin, Problems& problems) {
  const auto map = readMap(origin, problems);
  if (!map) return;
  checkAgainstProject(*map, problems);
  if (origin.isInSuite) FilePropertyCheck(*map, origin.resources, problems).checkAll();
  bake(*map, Layout(*map), {}, problems);
}

void checkMapOnHost(Heap& heap, const std::string& path, Problems& problems,
                    const std::optional<std::string>& text) {
  const FolderResources host("/");
  const Origin onHost{heap, host, path, text};
  const std::optional<Game> game = findGame(path);
  if (!game) return checkMap(onHost, problems);

  projectsOnHost(path, problems);
  const std::shared_ptr<const Resources> files = filesOf(*game);
  checkMap(
      {.heap = heap, .resources = *files, .path = game->mapPath, .text = text, .isInSuite = true},
      problems);
  if (problems.errors() == 0) return;

  // Tiled and the editor show such a map whole, so its author needs to be told why it fails.
  Problems elsewhere;
  checkMap(onHost, elsewhere);
  if (elsewhere.errors() >= problems.errors()) return;
  problems.add(Severity::warning,
               {nameForUser(path), 0,
                fmt::format("its game reads only files in {}, by relative paths and through no "
                            "link that leads out: copy there what the map needs",
                            game->mapTop.string())});
}

}  // namespace candybar::maps
