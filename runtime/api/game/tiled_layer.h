#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/heap.h"
#include "game/layer.h"
#include "graphics/frame_grid.h"

namespace candybar {

class TiledLayer;

// Keeps a layer's animated tiles up to date, so that a map's animations need no code in the game.
class TileAnimator : public Object {
public:
  static constexpr ClassInfo info{"TileAnimator", &Object::info};

  // Called before the layer paints, collides or answers getAnimatedTile, so it should be quick when
  // nothing has changed. It may call setAnimatedTile, but must not make the layer do any of those
  // three. Layers share an animator, so each keeps its own `nextChange`, which starts as 0.
  virtual void update(TiledLayer& layer, std::int64_t& nextChange) = 0;

protected:
  using Object::Object;
};

// Draws each tile in place of Graphics::draw, as a map's blend modes need.
class TileDrawer : public Object {
public:
  static constexpr ClassInfo info{"TileDrawer", &Object::info};

  virtual void draw(Graphics& g, const Patch& tile) const = 0;

protected:
  using Object::Object;
};

// A grid of cells. A cell holds 0 for nothing, a static tile numbered from 1, or an animated tile
// numbered from -1 down, which stands for a static tile or 0. A call that throws changes nothing.
class TiledLayer final : public Layer {
public:
  static constexpr ClassInfo info{"TiledLayer", &Layer::info};

  // `grid` is columns by rows. Throws IllegalArgumentException unless the tiles tile the image.
  static Ref<TiledLayer> create(Size grid, Ref<Image> image, Size tile);

  // If the new set has fewer tiles, every cell is emptied, and the animated tiles and their
  // animator are removed.
  void setStaticTileSet(Ref<Image> image, Size tile);

  int createAnimatedTile(int staticTile);
  void setAnimatedTile(int animatedTile, int staticTile);
  int getAnimatedTile(int animatedTile);

  // A cell is given as column, row.
  void setCell(Point cell, int tile);
  int getCell(Point cell) const;
  void fillCells(Rect cells, int tile);

  int getColumns() const { return grid_.width; }
  int getRows() const { return grid_.height; }
  int getCellWidth() const { return tiles_.frameSize().width; }
  int getCellHeight() const { return tiles_.frameSize().height; }

  void paint(Graphics& g) override;

  // The rest is not MIDP's.

  const Image& image() const { return *tiles_.image(); }

  // Sets every cell, row by row. Throws as setCell does, and IllegalArgumentException unless there
  // is one tile for each cell.
  void setCells(std::span<const std::int32_t> tiles);

  std::string_view name() const override { return name_; }
  void setName(std::string name) { name_ = std::move(name); }

  int animatedTileCount() const { return static_cast<int>(animated_.size()); }
  void setAnimator(Ref<TileAnimator> animator) { animator_ = std::move(animator); }

  void setTileDrawer(Ref<TileDrawer> drawer) { drawer_ = std::move(drawer); }

  // Whether a cell under `area` shows a tile.
  bool hasTileIn(const Rect& area);

  // Whether a pixel of a tile collides with one of `patch` within `area`.
  bool hasPixelsUnder(const Patch& patch, const Rect& area);

private:
  TiledLayer(Size grid, FrameGrid tiles);
  void listFields(Fields& fields) override;

  void checkCell(Point cell) const;
  void checkTile(int tile) const;
  void checkStaticTile(int tile) const;
  void checkAnimatedTile(int tile) const;
  void animate();

  template <class Visitor>
  bool anyTileIn(const Rect& area, Visitor visit);

  Size grid_;
  FrameGrid tiles_;
  HeapVector<std::int32_t> cells_;
  HeapVector<std::int32_t> animated_;  // What tiles -1, -2 and so on stand for.
  Ref<TileAnimator> animator_;
  std::int64_t nextChange_ = 0;
  Ref<TileDrawer> drawer_;
  std::string name_;
};

}  // namespace candybar
