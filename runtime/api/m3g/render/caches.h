// What the pipeline needs of images and vertices, in its own form. Each is derived when it is first
// asked for, and lasts until its owner changes.
#pragma once

#include <span>

#include "graphics/pixels.h"
#include "m3g/render/box.h"
#include "raster/deform.h"
#include "raster/texture.h"

namespace candybar::m3g {

class Image2D;
class SkinnedMesh;
class VertexArray;

raster::Texels texelsOf(const Image2D& image);
std::span<const Argb> mipmapsOf(const Image2D& image);

const raster::VectorArray& vectorsOf(const VertexArray& array);
const raster::VectorArray& colorsOf(const VertexArray& array);  // Whose bytes have no sign.

// Holds the positions from `first` to `last`, which must exist, and perhaps a few around them.
Box boundsOf(const VertexArray& positions, int first, int last);

// A vertex with no bone gets the index after the last bone's. The heap is not charged for caches,
// so a skin that is much larger than its mesh is not kept. It is made in `scratch` each time.
const raster::Skin& skinOf(const SkinnedMesh& mesh, raster::Skin& scratch);

}  // namespace candybar::m3g
