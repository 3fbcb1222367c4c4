#pragma once

#include "system/settings.h"

namespace candybar::window {

// Lets the user change the settings. Returns true if they ask for the restart that some changes
// from `running` need. With none, no suite is playing.
bool describeSettings(Settings& settings, const Settings* running);

}  // namespace candybar::window
