// candybar.Map.
#pragma once

#include "map/map.h"
#include "phone/map_clock.h"
#include "phone/platform.h"
#include "tables/member.h"

namespace candybar::tables {

inline Ref<Map> loadMap(Platform& platform, std::string_view path) {
  return Map::load(platform.machine.heap, *platform.suite.resources, path, mapClockOf(platform));
}

template <class Guest>
constexpr Member<Guest> map[] = {
    {"static load(path)", byHand},
    {"static loadGrid(path, options)", byHand},
    {"static parseGrid(text, options)", byHand},

    {"appendTo(layers)", calls<&Map::appendTo>},
    {"getX()", calls<&Map::getX>},
    {"getY()", calls<&Map::getY>},
    {"getWidth()", calls<&Map::getWidth>},
    {"getHeight()", calls<&Map::getHeight>},
    {"getColumns()", calls<&Map::getColumns>},
    {"getRows()", calls<&Map::getRows>},
    {"getTileWidth()", calls<&Map::getTileWidth>},
    {"getTileHeight()", calls<&Map::getTileHeight>},
    {"getProperties()", byHand},
    {"getLayer(name)", calls<&Map::getLayer>},
    {"getLayers()", byHand},
    {"hasLayer(name)", calls<&Map::hasLayer>},
    {"getLayerProperties(name)", byHand},
    {"getObjects(layerName)", byHand},
    {"getTile(layer, column, row)", byHand},
    {"getTileProperties(layer, column, row)", byHand},
    {"getTileNumber(layer, id, tileset)", calls<&Map::getTileNumber>},
    {"getTileImage(id, tileset)", calls<&Map::getTileImage>},
};

}  // namespace candybar::tables
