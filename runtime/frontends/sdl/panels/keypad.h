// The phone's keys, for the mouse to press.
#pragma once

#include "gui/widgets.h"
#include "player/held_controls.h"

namespace candybar::window {

std::optional<KeyAction> keypadControlAt(const Rect& keypad, Point point);

// A soft key with an empty label shows its own name.
void drawKeypad(const Page& page, const KeySet& down,
                const std::array<std::string, 2>& softKeyLabels);

}  // namespace candybar::window
