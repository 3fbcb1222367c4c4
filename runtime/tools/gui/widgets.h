// What the panels and overlays of the playing window share.
#pragma once

#include <functional>
#include <string>

#include "gui/gui.h"
#include "gui/gui_theme.h"
#include "gui/layout.h"
#include "launch/bindings.h"

namespace candybar::window {

// A rectangle in ImGui's coordinates.
struct Area {
  ImVec2 min;
  ImVec2 max;

  ImVec2 size() const { return {max.x - min.x, max.y - min.y}; }

  // The point at these fractions of the width and the height.
  ImVec2 at(float x, float y) const { return {min.x + size().x * x, min.y + size().y * y}; }
};

// What a panel is drawn with.
struct Page {
  Gui& gui;
  const Layout& layout;
  float density;
  const Bindings& bindings;
  std::function<void(Shortcut)> request;

  Area areaOf(const Rect& pixels) const;

  // The label of the first key or button that does this. Empty if none does.
  std::string keyFor(KeyAction control) const;

  // Any text from a suite or a user: cut to a sane length, and with its characters loaded.
  std::string displayText(std::string_view text) const;
};

// A length in lines of text.
inline float ems(float count) {
  return count * ImGui::GetFontSize();
}

// A window with no title that the user cannot move.
constexpr ImGuiWindowFlags fixedWindow = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse;

std::string labelOf(HostInput input);
std::string_view labelOf(KeyAction control);

// These wrap.
void showText(std::string_view text, Gui::Face face = Gui::Face::regular,
              unsigned color = palette::text);
void showFaint(std::string_view text);
void beginSection(const char* heading);

void drawCentredText(ImDrawList& list, ImVec2 centre, const std::string& text, Gui::Face face,
                     ImU32 color);

// Gives the keyboard to the text field that comes next.
void focusNextField();

// Stays on the line if something this wide still fits there.
void flowOn(float width);

}  // namespace candybar::window
