#include "gui/tabs.h"

#include "gui/widgets.h"

namespace candybar::window {

bool tabButton(const char* label, bool isShown) {
  ImGui::PushStyleColor(ImGuiCol_Button, guiColor(isShown ? palette::hovered : palette::panel));
  ImGui::PushStyleColor(ImGuiCol_Text, guiColor(isShown ? palette::text : palette::faint));
  const bool isClicked = ImGui::Button(label);
  ImGui::PopStyleColor(2);
  ImGui::SameLine(0, ems(0.2F));
  return isClicked;
}

}  // namespace candybar::window
