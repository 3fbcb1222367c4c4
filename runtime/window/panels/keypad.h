// The phone's keys, for the mouse to press.
#pragma once

#include "window/held_controls.h"
#include "window/panels/widgets.h"

namespace candybar::window {

std::optional<KeyAction> keypadControlAt(const Rect& keypad, Point point);

void drawKeypad(const Page& page, const KeySet& down);

}  // namespace candybar::window
