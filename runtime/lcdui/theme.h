// The colours of everything that the phone draws itself.
#pragma once

namespace candybar::theme {

constexpr int background = 0xF7F8FA;
constexpr int text = 0x1C2330;
constexpr int border = 0xA9B2C3;
constexpr int highlight = 0x2F6FDE;
constexpr int highlightedText = 0xFFFFFF;

constexpr int barTop = 0x35415A;
constexpr int barBottom = 0x1C2333;
constexpr int barText = 0xF2F5FA;

}  // namespace candybar::theme
