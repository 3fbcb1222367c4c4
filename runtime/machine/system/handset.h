// What a MIDlet can tell about its phone: the device's own facts, unless a setting replaces them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "handsets/device.h"
#include "system/keys.h"
#include "system/settings.h"

namespace candybar {

std::string_view platformOf(const Settings& settings);

// What System.getProperty gives. There is nothing for a desktop's properties, such as os.name, or
// for the version of an API that is absent, since games test for both.
std::optional<std::string> systemProperty(const Settings& settings, std::string_view key);

int codeOfKey(const Settings& settings, Key key);
std::optional<Key> keyWithCode(const Settings& settings, int code);

bool hasColour(const Settings& settings);

// What Canvas.hasPointerEvents says. Touches arrive even so, unless the setting `touch` is off.
bool hasTouchScreen(const Settings& settings);

enum class CanvasMode { withoutCommands, withCommands, fullScreen };

// Nothing where a canvas gets all of the screen that its title and commands leave.
std::optional<Size> canvasSizeOf(const Settings& settings, CanvasMode mode);

// East Asian characters need taller lines.
int leastFontHeight(std::string_view locale);

// Nothing where the fonts follow from the screen alone. Without `strict` they are always a
// handset's, since games left no room for wider ones.
std::optional<FontHeights> fontHeightsOf(const Settings& settings);

}  // namespace candybar
