// Fits the screen and its fonts to what a game draws.
#pragma once

#include "launch/trial/search.h"

namespace candybar::trial {

// May adopt "screen".
void fitScreen(Search& search);

// May adopt "canvas", for a game that measures its canvas before it goes full screen or adds
// commands.
void fitCanvas(Search& search);

// May adopt "font-heights".
void fitFonts(Search& search);

}  // namespace candybar::trial
