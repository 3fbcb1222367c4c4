#pragma once

#include "sdl/library/context.h"

namespace candybar::window {

// The name of the control that starts the game.
constexpr const char* playControl = "play";

// All about the selected game, with what can be done to it.
void describeDetails(LibraryContext& context, const Area& area, bool isCovered);

}  // namespace candybar::window
