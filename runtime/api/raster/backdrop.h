#pragma once

#include "raster/layer.h"
#include "raster/pipeline.h"

namespace candybar::raster {

// Fills the layer's scissor rectangle, which must not be empty.
void paintBackdrop(const Layer& layer, const Backdrop& backdrop);

}  // namespace candybar::raster
