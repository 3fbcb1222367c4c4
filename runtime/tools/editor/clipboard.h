// The desktop's clipboard. X11 empties it when the program that filled it ends, so the editor also
// keeps its last copy in the cache.
#pragma once

#include <string>

namespace candybar::editor {

void setClipboardText(const std::string& text);

// The last copy of any editor stands in for an empty clipboard.
std::string clipboardText();

}  // namespace candybar::editor
