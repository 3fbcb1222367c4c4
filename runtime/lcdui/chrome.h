// The title bar and the soft key bar.
#pragma once

#include "graphics/graphics.h"
#include "lcdui/displayable.h"
#include "lcdui/soft_keys.h"

namespace candybar {

int barHeight(GraphicsContext& context);

// `g` covers the whole screen.
void drawBars(Graphics& g, GraphicsContext& context, const Displayable& screen,
              SoftKeyLabels labels);
void drawSoftKeyBar(Graphics& g, GraphicsContext& context, SoftKeyLabels labels);

// Draws one line in the current font and colour, centred in the box's height and cut short
// with an ellipsis if need be. `align` is LEFT, HCENTER or RIGHT.
void drawLabel(Graphics& g, TextView text, Rect box, int align);

}  // namespace candybar
