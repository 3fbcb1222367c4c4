#pragma once

#include "launch/hints.h"
#include "system/settings.h"
#include "window/panels/widgets.h"

namespace candybar::window {

// The part of the settings tab that chooses the phone. `hints` are what was picked for the suite.
// Returns true if the user asks for a restart.
bool describePhone(const Page& page, Settings& settings, const Settings& running,
                   const Hints& hints);

// The part with what only a few games need. It starts folded.
void describeRemedies(Settings& settings);

}  // namespace candybar::window
