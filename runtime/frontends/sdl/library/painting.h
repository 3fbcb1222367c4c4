// Text and signs for the library, drawn into the current ImGui window.
#pragma once

#include <string>
#include <string_view>

#include "gui/widgets.h"

namespace candybar::window {

enum class Sign { none, play, star, search, grid, list, menu, plus, cross };

// Whole units, so that edges are sharp.
float wholeEms(float count);

Area areaAt(ImVec2 corner, ImVec2 size);
Area grown(const Area& area, float margin);

void fillRounded(const Area& area, ImU32 color);
void outline(const Area& area, unsigned color);

// About as large as a line of text is high.
void drawSign(Sign sign, ImVec2 centre, unsigned color);

// One line, which ends in an ellipsis if it is wider than `room`. Returns its width.
float drawLine(ImVec2 corner, float room, std::string text, unsigned color = palette::text,
               Gui::Face face = Gui::Face::regular);

float widthOf(const std::string& text, Gui::Face face = Gui::Face::regular);

}  // namespace candybar::window
