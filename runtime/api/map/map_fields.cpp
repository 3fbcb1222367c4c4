// A Map in a keyframe. Its images and layers are stored, and the rest is read again from its files.

#include <algorithm>
#include <map>
#include <utility>

#include "base/fields.h"
#include "base/limits.h"
#include "map/layer_effects.h"
#include "map/map.h"

namespace candybar {
namespace {

using Numbers = std::shared_ptr<const maps::TileNumbers>;

void listNumbers(Fields& fields, const Numbers& shared) {
  auto& numbers = const_cast<maps::TileNumbers&>(*shared);
  fields.beginRecord();
  fields("gids", numbers.gids);
  fields.within("plainTiles", numbers.plainCount, 0, numbers.gids.size());
  maps::listAnimations(fields, numbers.animations);
  fields("hasOneTileset", numbers.hasOneTileset);
  fields.end();
}

// Reading decodes the images that lie within the map's files, and layers may show the stored ones.
class ImageSwap {
public:
  ImageSwap(maps::ImageTable& read, const maps::ImageTable& stored) {
    for (auto& [key, image] : read) {
      const auto found = stored.find(key);
      if (found == stored.end() || !found->second || !image) continue;
      if (found->second->size() != image->size()) continue;
      replacements_[image] = found->second.get();
      image = found->second;
    }
  }

  void apply(Image*& image) const {
    if (const auto found = replacements_.find(image); found != replacements_.end()) {
      image = found->second;
    }
  }

private:
  std::map<Ref<Image>, Image*> replacements_;
};

// Leaves the layers as baking does.
void settle(std::vector<maps::MapLayer>& layers, const ImageSwap& swap) {
  for (maps::MapLayer& layer : layers) {
    layer.chunks.clear();
    swap.apply(layer.image);
    settle(layer.layers, swap);
  }
}

}  // namespace

void Map::Request::listFields(Fields& fields) {
  fields("path", path);
  fields("grid", grid);
}

void Map::Request::Grid::listFields(Fields& fields) {
  fields("tileset", tileset);
  fields.within("tileSize", tileSize, 1, limits::mapTileSide);
  fields.within("size", size, 1, limits::mapSide);
  fields.within("animatedCells", animatedCells, 0, limits::mapCells);
  fields.require(!maps::areaFault("", Rect::of(size), tileSize), "a grid is too large");
}

void Map::listFields(Fields& fields) {
  fields("images", model_->images);
  if (fields.onlyFindsEdges()) {
    for (maps::BakedLayer& layer : baked_) fields.value(layer.parts);
    return;
  }
  fields("request", request_);
  fields.unstored(resources_, layout_);
  if (fields.isLoading()) readAgain(maps::ImageTable(model_->images), fields);
  listBakedLayers(fields);
}

std::unique_ptr<maps::MapModel> Map::readModel(maps::ImageLender lender,
                                               maps::Problems& problems) const {
  const std::optional<Request::Grid>& grid = request_.grid;
  maps::Origin origin{heap(), resources_, request_.path, std::nullopt, std::move(lender)};
  origin.isInSuite = !grid;
  if (!grid) return maps::readMap(origin, problems);

  origin.text = "0";  // One empty cell stands in for the numbers.
  auto model = maps::readGrid(origin, {grid->tileset, grid->tileSize, 1}, problems);
  if (!model) return nullptr;
  model->grid = grid->size;
  model->charge(grid->animatedCells * sizeof(maps::AnimatedCell));
  return model;
}

void Map::readAgain(const maps::ImageTable& images, Fields& fields) {
  const auto lend = [&](const std::string& key) -> Ref<Image> {
    const auto found = images.find(key);
    return found != images.end() ? found->second : nullptr;
  };
  maps::Problems problems;
  auto model = readModel(lend, problems);
  if (!model) fields.refuse("a map cannot be read again: " + problems.summary());
  layout_ = maps::Layout(*model);
  model_ = std::move(model);

  const ImageSwap swap(model_->images, images);
  settle(model_->layers, swap);
  for (maps::Tileset& tileset : model_->tilesetStore) {
    swap.apply(tileset.sheet);
    for (auto& [id, details] : tileset.details) swap.apply(details.picture.image);
  }
}

void Map::listBakedLayers(Fields& fields) {
  // Layers share these, so each is stored once, and a layer has its index.
  std::vector<Numbers> atlases;
  for (const maps::BakedLayer& layer : baked_) {
    if (layer.numbers && std::ranges::count(atlases, layer.numbers) == 0) {
      atlases.push_back(layer.numbers);
    }
  }
  const auto blankNumbers = [&] { return Numbers(std::make_shared<maps::TileNumbers>(heap())); };
  fields.each("atlases", atlases, blankNumbers,
              [&](const Numbers& numbers) { listNumbers(fields, numbers); });

  const auto blankLayer = [] { return maps::BakedLayer(); };
  fields.each("layers", baked_, blankLayer, [&](maps::BakedLayer& layer) {
    std::ptrdiff_t atlas =
        layer.numbers ? std::ranges::find(atlases, layer.numbers) - atlases.begin() : -1;
    fields.beginRecord();
    fields.notNull("parts", layer.parts);
    fields.within("atlas", atlas, -1, std::ssize(atlases) - 1);
    fields.end();
    if (atlas >= 0) layer.numbers = atlases[atlas];
  });
  fields.require(baked_.size() == layout_.layers.size(), "a map has other layers than its file");
}

}  // namespace candybar
