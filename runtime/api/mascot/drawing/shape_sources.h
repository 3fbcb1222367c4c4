// The two things that a MIDlet draws, taken apart into shapes.
#pragma once

#include "mascot/drawing/geometry_stage.h"
#include "mascot/figure.h"
#include "mascot/primitives.h"

namespace candybar::mascot {

// `firstTexture` stands for the model's first. Polygons that lack their texture are left out.
void addFigure(GeometryStage& stage, const Figure& figure, Texture* firstTexture);

// So are primitives that have neither a texture nor a colour. Throws IllegalArgumentException if an
// array is too short.
void addPrimitives(GeometryStage& stage, const Primitives& primitives, Texture* texture);

}  // namespace candybar::mascot
