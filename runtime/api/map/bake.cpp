#include "map/bake.h"

#include <fmt/core.h>

#include <array>
#include <list>

#include "base/exceptions.h"
#include "map/layer_effects.h"
#include "map/read.h"
#include "map/slicer.h"

namespace candybar::maps {
namespace {

// The tileset that all of a layer's tiles come from, if there is one.
const Tileset* onlyTileset(const MapModel& map, const MapLayer& layer) {
  if (map.tilesets.entries().size() == 1) return map.tilesets.entries().begin()->second;
  Gid lowest = numberBits;
  Gid highest = 0;
  for (const Chunk& chunk : layer.chunks) {
    for (const Gid gid : chunk.gids) {
      const Gid number = gid & numberBits;
      lowest = std::min(lowest, number == 0 ? lowest : number);
      highest = std::max(highest, number);
    }
  }
  if (highest == 0) return nullptr;
  const Tile first = map.tilesets.find(lowest);
  const Tile last = map.tilesets.find(highest);
  return lowest - first.id == highest - last.id ? first.tileset : nullptr;
}

// `inner` itself, and then what lies above, below, left and right of it in `outer`.
std::array<Rect, 5> partition(const Rect& outer, const Rect& inner) {
  const int right = static_cast<int>(inner.right());
  const int bottom = static_cast<int>(inner.bottom());
  return {inner,
          {outer.x, outer.y, outer.width, inner.y - outer.y},
          {outer.x, bottom, outer.width, static_cast<int>(outer.bottom()) - bottom},
          {outer.x, inner.y, inner.x - outer.x, inner.height},
          {right, inner.y, static_cast<int>(outer.right()) - right, inner.height}};
}

void copyCells(const SlicedLayer& sliced, const Rect& area, TiledLayer& layer) {
  if (area == sliced.area) return layer.setCells(sliced.cells);
  const Point start = area.origin() - sliced.area.origin();
  for (int y = 0; y < area.height; ++y) {
    const std::size_t row = static_cast<std::size_t>(start.y + y) * sliced.area.width + start.x;
    for (int x = 0; x < area.width; ++x) layer.setCell({x, y}, sliced.cells[row + x]);
  }
}

// How an image layer's image is laid along one axis of the picture.
struct Repetition {
  int start = 0;
  int tileLength = 0;
  int count = 1;
};

Repetition repeatAlong(bool repeats, int offset, int length, int pictureStart, int pictureLength) {
  if (!repeats) return {offset, length};
  // A tiny image would need a great many cells, so a tile holds it several times.
  constexpr int shortestTile = 128;
  const int tileLength = (shortestTile + length - 1) / length * length;
  const int start = offset + floorDivide(pictureStart - offset, length) * length;
  return {start, tileLength, (pictureStart + pictureLength - start + tileLength - 1) / tileLength};
}

Ref<TiledLayer> createLayer(Size grid, Ref<Image> image, Size tile, BlendMode mode) {
  Ref<TiledLayer> layer = TiledLayer::create(grid, std::move(image), tile);
  if (mode != BlendMode::normal) layer->setTileDrawer(BlendDrawer::create(layer->heap(), mode));
  return layer;
}

class Baker {
public:
  Baker(MapModel& map, const Layout& layout, const BakeOptions& options)
      : map_(map), layout_(layout), options_(options), baked_(layout.layers.size()) {}

  std::vector<BakedLayer> run() {
    std::size_t index = 0;
    bakeLayers(map_.layers, index);
    for (; !atlases_.empty(); atlases_.pop_front()) finish(atlases_.front());
    return std::move(baked_);
  }

private:
  // Layers with the same tilesets and shading share an atlas. So its image is drawn only after all
  // of them have been sliced.
  struct SharedAtlas {
    struct User {
      std::size_t index;
      SlicedLayer sliced;
    };
    AtlasBuilder builder;
    std::list<User> layers;
  };

  // In the layout's order.
  void bakeLayers(std::vector<MapLayer>& layers, std::size_t& index) {
    for (MapLayer& layer : layers) {
      bakeLayer(index++);
      layer.chunks.clear();
      bakeLayers(layer.layers, index);
    }
  }

  void bakeLayer(std::size_t index) {
    const PlacedLayer& placed = layout_.layers[index];
    if (options_.skipsHidden && !placed.appearance.visible) return;
    if (placed.layer->kind == LayerKind::tiles) slice(index);
    if (placed.layer->image != nullptr) baked_[index].parts = {imageLayer(placed)};
  }

  void slice(std::size_t index) {
    const PlacedLayer& placed = layout_.layers[index];
    const Tileset* only = onlyTileset(map_, *placed.layer);
    auto atlas = std::ranges::find_if(atlases_, [&](const SharedAtlas& candidate) {
      return candidate.builder.serves(only, shadingOf(placed.appearance));
    });
    if (atlas == atlases_.end()) {
      atlas =
          atlases_.insert(atlas, {AtlasBuilder(map_, only, shadingOf(placed.appearance), budget_)});
    }
    atlas->layers.push_back({index, sliceLayer(map_, layout_, placed, atlas->builder, budget_)});
  }

  void finish(SharedAtlas& atlas) {
    const Ref<Image> image = atlas.builder.drawImage();
    const auto numbers = std::make_shared<const TileNumbers>(atlas.builder.takeNumbers());
    const Ref<TileAnimator> animator =
        numbers->animations.empty()
            ? nullptr
            : ClockAnimator::create(map_.heap, numbers->animations, options_.clock);
    const Size cell = map_.tileSize;
    for (; !atlas.layers.empty(); atlas.layers.pop_front()) {
      const auto& [index, sliced] = atlas.layers.front();
      const PlacedLayer& placed = layout_.layers[index];
      if (atlas.builder.hasOverlaps() && !isAssociative(placed.appearance.mode)) {
        throw Unreadable{
            placed.layer->line,
            fmt::format("layer {} has the blend mode {}, which cannot be drawn where "
                        "its tiles overlap: put those on separate layers",
                        quote(placed.layer->name), quote(nameOf(placed.appearance.mode)))};
      }
      baked_[index].numbers = numbers;
      for (const Rect& area : partition(sliced.area, layout_.cells)) {
        if (area.empty()) continue;
        const Ref<TiledLayer> layer = createLayer(area.size(), image, cell, placed.appearance.mode);
        layer->setPosition(placed.offset() + atlas.builder.shift() +
                           Point{area.x * cell.width, area.y * cell.height});
        addAnimatedTiles(*layer, *placed.layer, *numbers);
        layer->setAnimator(animator);
        copyCells(sliced, area, *layer);
        baked_[index].parts.push_back(layer);
      }
    }
  }

  static void addAnimatedTiles(TiledLayer& layer, const MapLayer& source,
                               const TileNumbers& numbers) {
    int count = numbers.animations.empty() ? 0 : numbers.animations.back().number;
    for (const AnimatedCell& cell : source.animatedCells) count = std::max(count, -cell.index);
    for (int i = 0; i < count; ++i) layer.createAnimatedTile(0);
  }

  Ref<TiledLayer> imageLayer(const PlacedLayer& placed) {
    const MapLayer& source = *placed.layer;
    const Size size = source.image->size();
    const Rect& picture = layout_.picture;
    const Point offset = placed.offset();
    const auto across =
        repeatAlong(source.repeatsAcross, offset.x, size.width, picture.x, picture.width);
    const auto down =
        repeatAlong(source.repeatsDown, offset.y, size.height, picture.y, picture.height);
    const Size tile{across.tileLength, down.tileLength};

    const Size grid{across.count, down.count};
    const Ref<TiledLayer> layer =
        createLayer(grid, repeatedImage(*source.image, tile, shadingOf(placed.appearance)), tile,
                    placed.appearance.mode);
    layer->fillCells(Rect::of(grid), 1);
    layer->setPosition({across.start, down.start});
    return layer;
  }

  Ref<Image> repeatedImage(Image& image, Size size, const Shading& shading) {
    if (size == image.size() && shading == Shading{}) return &image;
    budget_.spend(size.area());
    HeapVector<Argb> pixels(size.area(), map_.heap);
    auto pixel = pixels.begin();
    for (int y = 0; y < size.height; ++y) {
      const std::span<const Argb> row = image.row(y % image.getHeight());
      for (int x = 0; x < size.width; ++x) *pixel++ = shading.apply(row[x % row.size()]);
    }
    return Image::createRGBImage(map_.heap, pixels, size, true);
  }

  MapModel& map_;
  const Layout& layout_;
  const BakeOptions& options_;
  PixelBudget budget_;
  std::list<SharedAtlas> atlases_;
  std::vector<BakedLayer> baked_;
};

}  // namespace

std::optional<std::vector<BakedLayer>> bake(MapModel& map, const Layout& layout,
                                            const BakeOptions& options, Problems& problems) {
  try {
    return Baker(map, layout, options).run();
  } catch (const Unreadable& fault) {
    problems.add(Severity::error, {map.file, fault.line, fault.message});
  } catch (const OutOfMemoryError&) {
    problems.add(Severity::error, {map.file, 0, outOfMemoryMessage(map.heap)});
  }
  return std::nullopt;
}

}  // namespace candybar::maps
