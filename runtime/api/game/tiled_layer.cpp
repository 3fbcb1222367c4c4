#include "game/tiled_layer.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "game/collision.h"
#include "graphics/graphics.h"

namespace candybar {
namespace {

// Visiting a cell, even an empty one, counts as much work as copying this many bytes.
constexpr int workPerCell = 32;

Size checkedLayerSize(Size grid, Size tile) {
  if (grid.width < 1 || grid.height < 1) {
    throw IllegalArgumentException(fmt::format(
        "a layer needs at least one column and one row, not {} and {}", grid.width, grid.height));
  }
  constexpr int widest = std::numeric_limits<int>::max();
  if (grid.width > widest / tile.width || grid.height > widest / tile.height) {
    throw IllegalArgumentException(fmt::format("{}x{} cells of {}x{} have a side above {} pixels",
                                               grid.width, grid.height, tile.width, tile.height,
                                               widest));
  }
  return {grid.width * tile.width, grid.height * tile.height};
}

// Checked here, because std::vector would throw length_error rather than OutOfMemoryError.
std::size_t checkedCellCount(Size grid, const Heap& heap) {
  if (static_cast<std::size_t>(grid.area()) > heap.limit() / sizeof(std::int32_t)) {
    throw OutOfMemoryError(fmt::format("{}x{} cells would pass the limit of {} MiB", grid.width,
                                       grid.height, heap.limit() / limits::mebibyte));
  }
  return grid.area();
}

}  // namespace

TiledLayer::TiledLayer(Size grid, FrameGrid tiles)
    : Layer(tiles.image()->heap(), info, checkedLayerSize(grid, tiles.frameSize())),
      grid_(grid),
      tiles_(std::move(tiles)),
      cells_(checkedCellCount(grid, heap()), 0, heap()),
      animated_(heap()) {}

Ref<TiledLayer> TiledLayer::create(Size grid, Ref<Image> image, Size tile) {
  return new TiledLayer(grid, FrameGrid(std::move(image), tile));
}

void TiledLayer::listFields(Fields& fields) {
  Layer::listFields(fields);
  fields("tiles", tiles_);
  fields.within("grid", grid_, 1, std::numeric_limits<int>::max());
  fields("cells", cells_);
  fields("animatedTiles", animated_);
  fields("animator", animator_);
  fields("nextAnimationChange", nextChange_);
  fields("drawer", drawer_);
  fields("name", name_);
  if (!fields.isLoading()) return;
  fields.require(std::ssize(cells_) == grid_.area(), "a layer lacks cells");
  try {
    setSize(checkedLayerSize(grid_, tiles_.frameSize()));
    for (const int tile : animated_) checkStaticTile(tile);
    const auto [lowest, highest] = std::ranges::minmax(cells_);
    checkTile(lowest);
    checkTile(highest);
  } catch (const Exception& problem) {
    fields.refuse(problem.what());
  }
}

void TiledLayer::setStaticTileSet(Ref<Image> image, Size tile) {
  FrameGrid tiles(std::move(image), tile);
  setSize(checkedLayerSize(grid_, tile));
  if (tiles.count() < tiles_.count()) {
    std::ranges::fill(cells_, 0);
    animated_.clear();
    animator_.reset();
  }
  tiles_ = std::move(tiles);
}

void TiledLayer::checkCell(Point cell) const {
  if (!Rect::of(grid_).contains(cell)) {
    throw IndexOutOfBoundsException(
        fmt::format("cell ({}, {}) is outside columns 0 to {} and rows 0 to {}", cell.x, cell.y,
                    grid_.width - 1, grid_.height - 1));
  }
}

void TiledLayer::checkTile(int tile) const {
  tile < 0 ? checkAnimatedTile(tile) : checkStaticTile(tile);
}

void TiledLayer::checkStaticTile(int tile) const {
  if (tile < 0 || tile > tiles_.count()) {
    throw IndexOutOfBoundsException(
        fmt::format("static tile {} is outside 0 (empty) to {}", tile, tiles_.count()));
  }
}

void TiledLayer::checkAnimatedTile(int tile) const {
  if (tile >= 0 || tile < -animatedTileCount()) {
    throw IndexOutOfBoundsException(
        animated_.empty()
            ? fmt::format("there is no animated tile {}: none has been created", tile)
            : fmt::format("animated tile {} is outside -1 to {}", tile, -animatedTileCount()));
  }
}

int TiledLayer::createAnimatedTile(int staticTile) {
  checkStaticTile(staticTile);
  animated_.push_back(staticTile);
  return -animatedTileCount();
}

void TiledLayer::setAnimatedTile(int animatedTile, int staticTile) {
  checkAnimatedTile(animatedTile);
  checkStaticTile(staticTile);
  animated_[-1 - animatedTile] = staticTile;
}

int TiledLayer::getAnimatedTile(int animatedTile) {
  checkAnimatedTile(animatedTile);
  animate();
  return animated_[-1 - animatedTile];
}

void TiledLayer::animate() {
  if (animator_) animator_->update(*this, nextChange_);
}

void TiledLayer::setCell(Point cell, int tile) {
  checkCell(cell);
  checkTile(tile);
  cells_[cell.y * grid_.width + cell.x] = tile;
}

int TiledLayer::getCell(Point cell) const {
  checkCell(cell);
  return cells_[cell.y * grid_.width + cell.x];
}

void TiledLayer::fillCells(Rect cells, int tile) {
  if (cells.width < 0 || cells.height < 0) {
    throw IllegalArgumentException(
        fmt::format("a region of {}x{} cells has a negative side", cells.width, cells.height));
  }
  checkCell(cells.origin());
  if (!Rect::of(grid_).contains(cells)) {
    throw IndexOutOfBoundsException(
        fmt::format("{}x{} cells from ({}, {}) do not fit in the layer's {}x{}", cells.width,
                    cells.height, cells.x, cells.y, grid_.width, grid_.height));
  }
  checkTile(tile);
  heap().noteWork(cells.size().area() * sizeof(tile));
  for (int row = cells.y; row < cells.bottom(); ++row) {
    std::fill_n(&cells_[row * grid_.width + cells.x], cells.width, tile);
  }
}

void TiledLayer::setCells(std::span<const std::int32_t> tiles) {
  if (tiles.size() != cells_.size()) {
    throw IllegalArgumentException(
        fmt::format("{} tiles were given for {} cells", tiles.size(), cells_.size()));
  }
  const auto [lowest, highest] = std::ranges::minmax(tiles);
  checkTile(lowest);
  checkTile(highest);
  std::ranges::copy(tiles, cells_.begin());
}

// Calls visit(frame, position) for each tile that shows under `area`, until it returns true.
template <class Visitor>
bool TiledLayer::anyTileIn(const Rect& area, Visitor visit) {
  const Rect shared = area.intersection(bounds());
  if (shared.empty()) return false;
  animate();
  const Size tile = tiles_.frameSize();
  const Point start = shared.origin() - position();
  const Point first{start.x / tile.width, start.y / tile.height};
  const Point last{(start.x + shared.width - 1) / tile.width,
                   (start.y + shared.height - 1) / tile.height};
  heap().noteWork(Size{last.x - first.x + 1, last.y - first.y + 1}.area() * workPerCell);
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      const int cell = cells_[row * grid_.width + column];
      const int shown = cell < 0 ? animated_[-1 - cell] : cell;
      if (shown == 0) continue;
      if (visit(shown - 1, position() + Point{column * tile.width, row * tile.height})) return true;
    }
  }
  return false;
}

void TiledLayer::paint(Graphics& g) {
  g.notePainting(*this);
  if (!isVisible()) return;
  g.checkSource(*tiles_.image());
  if (drawer_) {
    anyTileIn(g.clip(), [&](int frame, Point at) {
      drawer_->draw(g, tiles_.patch(frame, at));
      return false;
    });
    return;
  }
  anyTileIn(g.clip(), [&](int frame, Point at) {
    g.draw(tiles_.patch(frame, at));
    return false;
  });
}

bool TiledLayer::hasTileIn(const Rect& area) {
  return anyTileIn(area, [](int /*frame*/, Point /*at*/) { return true; });
}

bool TiledLayer::hasPixelsUnder(const Patch& patch, const Rect& area) {
  return anyTileIn(area.intersection(patch.bounds), [&](int frame, Point at) {
    const Rect shared = area.intersection(Rect::at(at, tiles_.frameSize()));
    return pixelsCollide(heap(), patch, tiles_.patch(frame, at), shared);
  });
}

}  // namespace candybar
