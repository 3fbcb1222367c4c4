#pragma once

namespace candybar::window {

// A tab, which is true when it is clicked. It stays on the line. ImGui's own tabs miss a click that
// comes in the same frame as the pointer, and follow a change only a frame later.
bool tabButton(const char* label, bool isShown);

}  // namespace candybar::window
