// The readers of a map's parts, each in a file of its own.
#pragma once

#include "map/read.h"

namespace candybar::maps {

// These fill the source's model. They throw Unreadable.
void readTiledText(const Source& source, std::string_view text);
void readGridText(const Source& source, std::string_view text, const GridOptions& options);

// The properties of a map, a layer, a tile or an object.
Properties readProperties(const Source& source, const Element& owner);

// Adds those of `defaults` that `properties` lacks, also inside classes.
void inheritProperties(const Source& source, Properties& properties, const Properties& defaults);

// Tiled 1.9 calls an object's or a tile's type its class.
std::string readType(const Source& source, const Element& owner, std::string_view fallback = {});

// The tilesets that a map or a template holds or names.
TilesetIndex readTilesets(const Source& source, const Element& owner);

// Why a gid gives no tile. Nothing if it does, or if its tileset has been blamed already.
std::optional<std::string> gidFault(const TilesetIndex& tilesets, Gid gid);

// Reports a sheet that is too small for one tile.
void checkSheet(const Source& source, int line, Tileset& tileset);

// Reports cells past the limits, at `line` and as belonging to `what`.
bool checkArea(const Source& source, int line, std::string_view what, const Rect& cells);

std::vector<Chunk> readCells(const Source& source, const Element& layer);
std::vector<MapObject> readObjects(const Source& source, const Element& layer);

}  // namespace candybar::maps
