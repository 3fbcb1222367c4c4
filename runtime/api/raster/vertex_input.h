// Filling a VertexStore from what a caller has given, which may be anything.
#pragma once

#include <span>
#include <vector>

#include "raster/kernels.h"
#include "raster/vertex_store.h"
#include "raster/vertices.h"

namespace candybar::raster {

// `lights` is scratch memory.
VertexRange storeVertices(const Kernels& kernels, VertexArrays arrays, std::vector<Light>& lights,
                          VertexStore& store);

VertexRange storeVertices(std::span<const Vertex> vertices, VertexStore& store);

}  // namespace candybar::raster
