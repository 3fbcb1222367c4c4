#include "launch/java/portable/baked_map.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <limits>

#include "base/limits.h"
#include "base/text.h"
#include "graphics/png.h"
#include "map/bake.h"
#include "map/read.h"

namespace candybar::java {
namespace {

class MapWriter {
public:
  MapWriter(const maps::MapModel& map, const Resources& resources, BakedMaps& result)
      : map_(map), resources_(resources), result_(result) {}

  std::string write(const maps::Layout& layout, std::span<const maps::BakedLayer> baked) {
    put(layout.pixels.x, layout.pixels.y, layout.cells.width, layout.cells.height,
        map_.tileSize.width, map_.tileSize.height);
    putProperties(map_.properties);
    put(map_.tilesets.entries().size());
    for (const auto& [firstGid, tileset] : map_.tilesets.entries()) putTileset(firstGid, *tileset);

    std::vector<const maps::TileNumbers*> atlases;
    for (const maps::BakedLayer& layer : baked) {
      const maps::TileNumbers* atlas = layer.numbers.get();
      if (atlas != nullptr && std::ranges::count(atlases, atlas) == 0) atlases.push_back(atlas);
    }
    put(atlases.size());
    for (const maps::TileNumbers* atlas : atlases) putAtlas(*atlas);

    put(baked.size());
    for (std::size_t i = 0; i < baked.size(); ++i) {
      const auto atlas = std::ranges::find(atlases, baked[i].numbers.get());
      put(layout.layers[i].group, atlas == atlases.end() ? -1 : atlas - atlases.begin());
      put(baked[i].parts.size());
      for (const Ref<TiledLayer>& part : baked[i].parts) putPart(*part);
      putLayer(layout.layers[i]);
    }
    return std::move(bytes_);
  }

private:
  void put(const auto&... values) { (putValue(values), ...); }

  // Seven bits a byte, the lowest first. The lowest of all is the sign.
  void putValue(std::integral auto number) {
    const auto value = static_cast<std::int32_t>(number);
    std::uint32_t bits = (static_cast<std::uint32_t>(value) << 1) ^ (value < 0 ? ~0U : 0U);
    for (; bits >= 0x80; bits >>= 7) bytes_ += static_cast<char>(bits | 0x80);
    bytes_ += static_cast<char>(bits);
  }

  void putValue(double number) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    for (int shift = 56; shift >= 0; shift -= 8) bytes_ += static_cast<char>(bits >> shift);
  }

  void putValue(std::string_view text) { putAll(toUtf16(text)); }

  void putAll(const auto& values) {
    put(values.size());
    for (const auto value : values) put(value);
  }

  void putProperties(const maps::Properties& properties, bool isList = false) {
    put(properties.size());
    int index = 0;
    for (const maps::Property& property : properties) {
      put(isList ? std::to_string(index++) : property.name);
      const auto& value = property.value;
      if (const auto* text = std::get_if<std::string>(&value)) put(u'S', *text);
      if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        put(u'D', static_cast<double>(*whole));
      }
      if (const auto* number = std::get_if<double>(&value)) put(u'D', *number);
      if (const auto* flag = std::get_if<bool>(&value)) put(u'Z', *flag);
      if (const auto* members = std::get_if<maps::Properties>(&value)) {
        put(u'P');
        putProperties(*members, property.isList);
      }
    }
  }

  void putTileset(maps::Gid firstGid, const maps::Tileset& tileset) {
    const bool hasSheet = tileset.sheet != nullptr;
    const Size grid = hasSheet ? tileset.sheetGrid() : Size{};
    put(tileset.name, firstGid, hasSheet ? pathOf(*tileset.sheet) : "", grid.width, grid.area(),
        tileset.tileSize.width, tileset.tileSize.height, tileset.margin, tileset.spacing);
    const auto exists = [&](const auto& tile) { return maps::Tile{&tileset, tile.first}.exists(); };
    put(std::ranges::count_if(tileset.details, exists));
    for (const auto& tile : tileset.details) {
      if (!exists(tile)) continue;
      put(tile.first, tile.second.type);
      putProperties(tile.second.properties);
      if (hasSheet) continue;
      const auto& [image, region] = tile.second.picture;
      put(pathOf(*image));
      putAll(std::array{region.x, region.y, region.width, region.height});
    }
  }

  void putAtlas(const maps::TileNumbers& atlas) {
    constexpr std::int64_t latestEnd = std::numeric_limits<std::int32_t>::max();
    put(atlas.hasOneTileset, atlas.plainCount);
    putAll(atlas.gids);
    put(atlas.animations.size());
    for (const maps::Animation& animation : atlas.animations) {
      put(1 + 2 * animation.steps.size(), animation.number);
      for (const auto& [tile, end] : animation.steps) put(tile, std::min(end, latestEnd));
    }
  }

  void putPart(const TiledLayer& part) {
    put(part.getColumns(), part.getRows(), pathOf(part.image()), part.getCellWidth(),
        part.getCellHeight(), part.getX(), part.getY(), part.animatedTileCount());
    for (int row = 0; row < part.getRows(); ++row) {
      for (int column = 0; column < part.getColumns(); ++column) put(part.getCell({column, row}));
    }
  }

  void putLayer(const maps::PlacedLayer& placed) {
    const maps::MapLayer& layer = *placed.layer;
    const maps::Appearance& appearance = placed.appearance;
    if (appearance.mode != maps::BlendMode::normal) {
      result_.warnings.emplace_back(
          map_.file, layer.line,
          fmt::format("only Candybar draws layer {} in its blend mode", maps::quote(layer.name)));
    }
    put(layer.name, maps::nameOf(layer.kind), layer.type, appearance.visible, appearance.parallax.x,
        appearance.parallax.y);
    putProperties(layer.properties);
    put(layer.objects.size());
    for (const maps::MapObject& object : layer.objects) {
      put(2 * object.points.size());
      for (const maps::Vector point : object.points) put(point.x, point.y);
      const maps::Vector corner = maps::topLeft(object, placed);
      put(object.id, object.name, object.type, corner.x, corner.y, object.size.x, object.size.y,
          object.rotation, object.visible && appearance.visible, maps::nameOf(object.shape),
          object.text);
      putProperties(object.properties);
    }
  }

  const std::string& pathOf(const Image& image) {
    const auto [known, isNew] = imagePaths_.try_emplace(&image);
    if (isNew) known->second = findOrAddFile(image);
    return known->second;
  }

  // The author's own file serves if it is a PNG, which every phone reads, with no colour key. Any
  // other is named after its content, so that maps share it.
  std::string findOrAddFile(const Image& image) {
    for (const auto& [key, decoded] : map_.images) {
      if (decoded.get() != &image || key != maps::pathOfImage(key)) continue;
      if (resources_.read(key).value_or("").starts_with("\x89PNG")) return key;
    }
    std::string path =
        fmt::format("{}{:016x}-{}.png", portableFolder, image.hash(), image.getWidth());
    if (!result_.files.contains(path)) {
      result_.files[path] = encodePng(image.size(), image.pixels());
    }
    return path;
  }

  const maps::MapModel& map_;
  const Resources& resources_;
  BakedMaps& result_;
  std::map<const Image*, std::string> imagePaths_;
  std::string bytes_;
};

void bakeOneMap(const Resources& resources, const std::string& path, BakedMaps& result) {
  Heap heap(limits::mapRenderBytes);
  maps::Problems problems;
  const auto map = maps::readMap(
      {.heap = heap, .resources = resources, .path = path, .isInSuite = true}, problems);
  if (!map) throw FileError({resources.describe(path), 0, problems.summary()});
  const maps::Layout layout(*map);
  const auto baked = maps::bake(*map, layout, {}, problems);
  if (!baked) throw FileError({resources.describe(path), 0, problems.summary()});
  result.files[fmt::format("{}{}.bin", portableFolder, path.substr(1))] =
      MapWriter(*map, resources, result).write(layout, *baked);
}

}  // namespace

BakedMaps bakeMaps(const Resources& resources, const std::vector<std::string>& paths) {
  BakedMaps result;
  for (const std::string& path : maps::mapsAmong(resources, paths)) {
    bakeOneMap(resources, path, result);
  }
  return result;
}

}  // namespace candybar::java
