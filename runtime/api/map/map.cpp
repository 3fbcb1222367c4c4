#include "map/map.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/phrases.h"

namespace candybar {
namespace {

// For a message, which must stay short however many there are.
std::string nameList(std::span<const std::string_view> names) {
  constexpr std::size_t most = 20;
  if (names.size() > most) return nameList(names.first(most)) + " and more";
  return joined(names, ", ", maps::quote);
}

}  // namespace

Ref<Map> Map::load(Heap& heap, const Resources& resources, std::string_view path,
                   maps::Clock clock) {
  maps::Problems problems;
  const maps::Origin origin{.heap = heap,
                            .resources = resources,
                            .path = std::string(path),
                            .lender = lender(heap),
                            .isInSuite = true};
  return create(resources, {origin.path}, maps::readMap(origin, problems), problems,
                {std::move(clock)});
}

Ref<Map> Map::loadGrid(Heap& heap, const Resources& resources, std::string_view path,
                       const maps::GridOptions& options) {
  return createGrid({heap, resources, std::string(path), std::nullopt, lender(heap)}, options);
}

Ref<Map> Map::parseGrid(Heap& heap, const Resources& resources, std::string_view text,
                        const maps::GridOptions& options) {
  return createGrid({heap, resources, "(grid)", std::string(text), lender(heap)}, options);
}

Ref<Map> Map::createBlank(Heap& heap, const Resources& resources) {
  auto model = std::make_unique<maps::MapModel>(heap);
  model->grid = model->tileSize = {1, 1};
  maps::Layout layout(*model);
  return new Map(resources, {}, std::move(model), std::move(layout), {});
}

Ref<Map> Map::createGrid(const maps::Origin& origin, const maps::GridOptions& options) {
  maps::Problems problems;
  auto model = maps::readGrid(origin, options, problems);
  Request request{origin.path};
  if (model) {
    request.grid = {options.tileset, options.tileSize, model->grid,
                    model->layers.front().animatedCells.size()};
  }
  return create(origin.resources, std::move(request), std::move(model), problems, {});
}

Ref<Map> Map::create(const Resources& resources, Request request,
                     std::unique_ptr<maps::MapModel> model, maps::Problems& problems,
                     const maps::BakeOptions& options) {
  if (!model) throw IOException(problems.summary());
  maps::Layout layout(*model);
  auto baked = maps::bake(*model, layout, options, problems);
  if (!baked) throw IOException(problems.summary());
  return new Map(resources, std::move(request), std::move(model), std::move(layout),
                 std::move(*baked));
}

Map::Map(const Resources& resources, Request request, std::unique_ptr<maps::MapModel> model,
         maps::Layout layout, std::vector<maps::BakedLayer> baked)
    : Object(model->heap, info),
      resources_(resources),
      request_(std::move(request)),
      model_(std::move(model)),
      layout_(std::move(layout)),
      baked_(std::move(baked)) {
  // The heap is not charged for a name, so a very long one is cut.
  constexpr std::size_t longestName = 200;
  std::vector<std::string> names;
  for (const maps::PlacedLayer& layer : layout_.layers) {
    const std::string group = layer.group >= 0 ? names[layer.group] + '/' : "";
    names.push_back((group + layer.layer->name).substr(0, longestName));
    for (const Ref<TiledLayer>& part : baked_[names.size() - 1].parts) part->setName(names.back());
  }
}

// Images are shared with the maps that are still alive. Unlike a cache, this keeps no image in
// memory once no map uses it.
maps::ImageLender Map::lender(Heap& heap) {
  return [&heap](const std::string& key) -> Ref<Image> {
    for (Object* object : heap.objects()) {
      const Map* map = object->as<Map>();
      if (map == nullptr) continue;
      const auto found = map->model_->images.find(key);
      if (found != map->model_->images.end()) return found->second;
    }
    return nullptr;
  };
}

void Map::appendTo(LayerManager& manager) const {
  for (std::size_t i = baked_.size(); i-- > 0;) {
    if (!layout_.layers[i].appearance.visible) continue;
    for (const Ref<TiledLayer>& part : baked_[i].parts) manager.append(part);
  }
}

bool Map::isNamed(const maps::PlacedLayer& layer, std::string_view name) const {
  const std::string& own = layer.layer->name;
  if (!name.ends_with(own)) return false;
  name.remove_suffix(own.size());
  return name.empty() || (name.ends_with('/') && layer.group >= 0 &&
                          isNamed(layout_.layers[layer.group], name.substr(0, name.size() - 1)));
}

const maps::PlacedLayer& Map::findLayer(std::optional<std::string_view> name, std::string_view kind,
                                        const LayerFilter& filter) const {
  for (const maps::PlacedLayer& layer : layout_.layers) {
    if (filter(layer) && (!name || isNamed(layer, *name))) return layer;
  }
  std::vector<std::string_view> names;
  for (const maps::PlacedLayer& layer : layout_.layers) {
    if (filter(layer)) names.emplace_back(layer.layer->name);
  }
  throw IllegalArgumentException(fmt::format("{} has no {}{}; it has {}", model_->file, kind,
                                             name ? " " + maps::quote(*name) : "",
                                             names.empty() ? "none at all" : nameList(names)));
}

bool Map::hasLayer(std::string_view name) const {
  return std::ranges::any_of(layout_.layers,
                             [&](const auto& layer) { return isNamed(layer, name); });
}

const maps::Properties& Map::getLayerProperties(std::string_view name) const {
  return findLayer(name, "layer", [](const auto&) { return true; }).layer->properties;
}

Ref<TiledLayer> Map::getLayer(std::optional<std::string_view> name) const {
  const auto isDrawn = [&](const maps::PlacedLayer& layer) {
    return tiledLayerOf(layer) != nullptr;
  };
  return tiledLayerOf(findLayer(name, "tile or image layer", isDrawn));
}

Ref<TiledLayer> Map::tiledLayerOf(const maps::PlacedLayer& layer) const {
  const auto& parts = baked_[&layer - layout_.layers.data()].parts;
  return parts.empty() ? nullptr : parts.front();
}

std::vector<Map::PlacedObject> Map::getObjects(std::optional<std::string_view> name) const {
  if (name) {
    findLayer(name, "object layer", [](const maps::PlacedLayer& layer) {
      return layer.layer->kind == maps::LayerKind::objects ||
             layer.layer->kind == maps::LayerKind::group;
    });
  }
  std::vector<PlacedObject> objects;
  std::vector<bool> isChosen;  // Layers inherit this from their group, which comes first.
  for (const maps::PlacedLayer& layer : layout_.layers) {
    isChosen.push_back(!name || isNamed(layer, *name) ||
                       (layer.group >= 0 && isChosen[layer.group]));
    if (!isChosen.back()) continue;
    for (const maps::MapObject& object : layer.layer->objects) {
      objects.push_back({&object, layer.layer, maps::topLeft(object, layer),
                         object.visible && layer.appearance.visible});
    }
  }
  return objects;
}

const maps::TileNumbers& Map::numbersOf(const TiledLayer& layer) const {
  for (const maps::BakedLayer& baked : baked_) {
    if (baked.numbers && std::ranges::count(baked.parts, &layer, &Ref<TiledLayer>::get) > 0) {
      return *baked.numbers;
    }
  }
  throw IllegalArgumentException("the layer is not one of the tile layers of " + model_->file);
}

std::optional<maps::Tile> Map::getTile(TiledLayer& layer, Point cell) const {
  const maps::TileNumbers& numbers = numbersOf(layer);
  int number = layer.getCell(cell);
  // An animated tile from the map reports its own gid. One that the game created reports the tile
  // that it shows now.
  if (number < 0) number = numbers.isAnimated(-number) ? -number : layer.getAnimatedTile(number);
  if (number == 0 || number > std::ssize(numbers.gids)) return std::nullopt;
  const maps::Tile tile = model_->tilesets.find(numbers.gids[number - 1]);
  return tile.exists() ? std::optional(tile) : std::nullopt;
}

const maps::Properties& Map::getTileProperties(TiledLayer& layer, Point cell) const {
  static const maps::Properties none;
  const auto tile = getTile(layer, cell);
  return tile ? tile->details().properties : none;
}

maps::Gid Map::firstGidOf(std::optional<std::string_view> tileset) const {
  const auto& entries = model_->tilesets.entries();
  std::vector<std::string_view> names;
  for (const auto& [first, candidate] : entries) {
    if (tileset ? candidate->name == *tileset : entries.size() == 1) return first;
    names.emplace_back(candidate->name);
  }
  throw IllegalArgumentException(fmt::format("name one of the tilesets of {}: {}", model_->file,
                                             names.empty() ? "it has none" : nameList(names)));
}

maps::Tile Map::tileWithId(maps::Gid first, int id) const {
  const maps::Tile tile{model_->tilesets.find(first).tileset, id};
  if (tile.exists() && model_->tilesets.find(first + id).id == id) return tile;
  throw IndexOutOfBoundsException(
      fmt::format("tileset {} has no tile with the id {}", maps::quote(tile.tileset->name), id));
}

int Map::getTileNumber(const TiledLayer& layer, int id,
                       std::optional<std::string_view> tileset) const {
  const maps::TileNumbers& numbers = numbersOf(layer);
  const bool knowsTileset = numbers.hasOneTileset && !numbers.gids.empty() &&
                            model_->tilesets.find(numbers.gids.front()).tileset != nullptr;
  const maps::Gid first = !tileset && knowsTileset ? numbers.gids.front() : firstGidOf(tileset);
  const maps::Tile tile = tileWithId(first, id);
  if (const auto cell = numbers.cellFor(first + id)) return *cell;
  throw IllegalArgumentException(
      fmt::format("the layer was made for another tileset: in Tiled, put a tile of {} in it",
                  maps::quote(tile.tileset->name)));
}

Ref<Image> Map::getTileImage(int id, std::optional<std::string_view> tileset) const {
  const auto [image, region] = tileWithId(firstGidOf(tileset), id).picture();
  return Image::createFromRegion(*image, region, 0);
}

}  // namespace candybar
