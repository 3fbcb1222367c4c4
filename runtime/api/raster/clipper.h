#pragma once

#include "raster/layer.h"
#include "raster/vertex_store.h"

namespace candybar::raster {

// Cuts a triangle of finite vertices to the near and far planes and the guard band. Writes the
// corners of what is left into a batch, unprojected, and returns how many there are. Two triangles
// that share an edge cut it at exactly the same points.
int clipTriangle(const Layer& layer, const Corners& corners, bool flatShading, float* batch);

}  // namespace candybar::raster
