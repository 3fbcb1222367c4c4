// The strips above and below the library's games.
#pragma once

#include "sdl/library/context.h"

namespace candybar::window {

// The search, and the ways to bring games in.
void describeTopBar(LibraryContext& context, const Area& area, bool isCovered);

void describeShelfTabs(LibraryContext& context, const Area& area, bool isCovered);

// The progress of adding, or what has just been done, or else what the keys do.
void describeFooter(LibraryContext& context, const Area& area, bool isCovered);

}  // namespace candybar::window
