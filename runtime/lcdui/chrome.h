// The title bar, the ticker's band and the soft key bar.
#pragma once

#include "graphics/graphics.h"
#include "lcdui/displayable.h"
#include "lcdui/soft_keys.h"

namespace candybar {

int barHeight(GraphicsContext& context);

// `g` covers the whole screen.
void drawBars(Graphics& g, GraphicsContext& context, const Displayable& screen);
void drawSoftKeyBar(Graphics& g, GraphicsContext& context, SoftKeyLabels labels);

}  // namespace candybar
