#pragma once

#include "base/files.h"
#include "map/model.h"

namespace candybar::maps {

// Writes the PNG of what Tiled shows, without objects, by painting the layers that a game gets.
// It works in bands, so the picture is never in memory. Throws FileError past a limit.
void renderPng(const MapModel& map, const ByteSink& write);

}  // namespace candybar::maps
