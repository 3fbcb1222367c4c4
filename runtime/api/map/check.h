// Loads maps as their games do, to find what would fail there.
#pragma once

#include "map/read.h"

namespace candybar::maps {

// Reads and bakes the map, and holds it against its Tiled project. In a suite, it also warns of
// file properties that name none of the suite's files.
void checkMap(const Origin& origin, Problems& problems);

// Takes a path on the host, or the text that the file there is to have. A map that belongs to a
// game sees only that game's files.
void checkMapOnHost(Heap& heap, const std::string& path, Problems& problems,
                    const std::optional<std::string>& text = {});

}  // namespace candybar::maps
