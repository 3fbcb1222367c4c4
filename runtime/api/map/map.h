#pragma once

#include "game/layer_manager.h"
#include "map/bake.h"
#include "map/read.h"

namespace candybar {

// A level as a game uses it: TiledLayers to draw and collide with, objects and properties.
//
// A layer is asked for by its name, or as "group/name" where names repeat. Of several that match,
// the one at the back is meant. A name that matches none is an IllegalArgumentException, which
// lists those that there are.
class Map final : public Object {
public:
  static constexpr ClassInfo info{"Map", &Object::info};

  struct PlacedObject {
    const maps::MapObject* object;
    const maps::MapLayer* layer;
    maps::Vector topLeft;
    bool visible;  // The object, its layer and its groups are all visible.
  };

  // These throw IOException, with the file, the line and the cause. An image is not decoded again
  // while another map that uses it is alive. The clock must outlive the layers.
  static Ref<Map> load(Heap& heap, const Resources& resources, std::string_view path,
                       maps::Clock clock);
  static Ref<Map> loadGrid(Heap& heap, const Resources& resources, std::string_view path,
                           const maps::GridOptions& options);
  static Ref<Map> parseGrid(Heap& heap, const Resources& resources, std::string_view text,
                            const maps::GridOptions& options);

  // To load a keyframe into, which reads the map's files again.
  static Ref<Map> createBlank(Heap& heap, const Resources& resources);

  // In pixels. Only an infinite map starts elsewhere than at 0, 0.
  int getX() const { return layout_.pixels.x; }
  int getY() const { return layout_.pixels.y; }
  int getWidth() const { return layout_.pixels.width; }
  int getHeight() const { return layout_.pixels.height; }

  int getColumns() const { return layout_.cells.width; }
  int getRows() const { return layout_.cells.height; }
  int getTileWidth() const { return model_->tileSize.width; }
  int getTileHeight() const { return model_->tileSize.height; }

  const maps::Properties& getProperties() const { return model_->properties; }

  // Appends the tile and image layers that Tiled shows, front first, so that they are drawn in
  // Tiled's order and behind what the manager already holds.
  void appendTo(LayerManager& manager) const;

  // Every layer of any kind, from the back to the front.
  std::span<const maps::PlacedLayer> getLayers() const { return layout_.layers; }
  bool hasLayer(std::string_view name) const;
  const maps::Properties& getLayerProperties(std::string_view name) const;

  // A tile or image layer, or with no name the first. One that is hidden in Tiled is not appended,
  // but is visible in MIDP's sense, because an invisible layer collides with nothing.
  Ref<TiledLayer> getLayer(std::optional<std::string_view> name) const;

  // Takes one of getLayers(). Null for objects, a group, or an image layer with no image.
  Ref<TiledLayer> tiledLayerOf(const maps::PlacedLayer& layer) const;

  // The objects of the whole map, or of the layers or groups of one name, in the file's order.
  std::vector<PlacedObject> getObjects(std::optional<std::string_view> name) const;

  // The tile that a cell holds now. Throws IndexOutOfBoundsException for a cell outside the layer.
  std::optional<maps::Tile> getTile(TiledLayer& layer, Point cell) const;

  // As getTile, but an empty cell simply has no properties.
  const maps::Properties& getTileProperties(TiledLayer& layer, Point cell) const;

  // These take Tiled's id of a tile, and the name of its tileset if that is in doubt.

  // What getCell gives and setCell takes for the tile: negative if it is animated.
  int getTileNumber(const TiledLayer& layer, int id, std::optional<std::string_view> tileset) const;
  Ref<Image> getTileImage(int id, std::optional<std::string_view> tileset) const;

private:
  // What a map's model is made from again, after a keyframe is loaded.
  struct Request {
    // Its numbers are not needed, since its layer has the cells.
    struct Grid {
      std::string tileset;
      Size tileSize;
      Size size;
      std::size_t animatedCells = 0;  // The model is charged for them.

      void listFields(Fields& fields);
    };

    std::string path;
    std::optional<Grid> grid;

    void listFields(Fields& fields);
  };

  Map(const Resources& resources, Request request, std::unique_ptr<maps::MapModel> model,
      maps::Layout layout, std::vector<maps::BakedLayer> baked);
  static Ref<Map> createGrid(const maps::Origin& origin, const maps::GridOptions& options);
  static Ref<Map> create(const Resources& resources, Request request,
                         std::unique_ptr<maps::MapModel> model, maps::Problems& problems,
                         const maps::BakeOptions& options);
  static maps::ImageLender lender(Heap& heap);

  // These are in map_fields.cpp.
  void listFields(Fields& fields) override;
  void listBakedLayers(Fields& fields);
  std::unique_ptr<maps::MapModel> readModel(maps::ImageLender lender,
                                            maps::Problems& problems) const;
  void readAgain(const maps::ImageTable& images, Fields& fields);

  using LayerFilter = std::function<bool(const maps::PlacedLayer&)>;
  bool isNamed(const maps::PlacedLayer& layer, std::string_view name) const;
  const maps::PlacedLayer& findLayer(std::optional<std::string_view> name, std::string_view kind,
                                     const LayerFilter& filter) const;
  const maps::TileNumbers& numbersOf(const TiledLayer& layer) const;
  maps::Gid firstGidOf(std::optional<std::string_view> tileset) const;
  maps::Tile tileWithId(maps::Gid first, int id) const;

  const Resources& resources_;
  Request request_;
  std::unique_ptr<maps::MapModel> model_;  // Without its cells, which the layers hold.
  maps::Layout layout_;
  std::vector<maps::BakedLayer> baked_;  // One for each layer of the layout.
};

}  // namespace candybar
