// The rows that forms are made of.
#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/panels.h"

namespace candybar::editor {

void startField(const char* caption) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextDisabled("%s", caption);
  ImGui::SameLine(ems(5));
  ImGui::SetNextItemWidth(-1);
}

void textField(Workspace& workspace, const char* caption, std::string& text, bool takesFocus) {
  startField(caption);
  workspace.gui.learn(text);
  if (takesFocus) focusNextField();
  ImGui::InputText(fmt::format("##{}", caption).c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
}

bool numberField(const char* caption, std::span<double> numbers) {
  startField(caption);
  return ImGui::InputScalarN(fmt::format("##{}", caption).c_str(), ImGuiDataType_Double,
                             numbers.data(), static_cast<int>(numbers.size()), nullptr, nullptr,
                             "%.12g", ImGuiInputTextFlags_CharsDecimal);
}

void describeChanceField(double& probability) {
  constexpr double most = 1e6;
  if (numberField("Chance", {&probability, 1})) probability = std::clamp(probability, 0.0, most);
  if (ImGui::IsItemHovered()) {
    ImGui::SetTooltip("Against the others that the terrain brush could use");
  }
}

void typeField(Workspace& workspace, std::string_view use, std::string& type) {
  const std::vector<std::string_view> names = workspace.map().classes.namesFor(use);
  if (names.empty()) return textField(workspace, "Type", type);
  startField("Type");
  workspace.gui.learn(type);
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 3);
  ImGui::InputText("##Type", &type, ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine(0, 2);
  constexpr ImGuiComboFlags flags =
      ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft | ImGuiComboFlags_HeightLarge;
  if (!ImGui::BeginCombo("##types", nullptr, flags)) return;
  for (const std::string_view name : names) {
    if (ImGui::Selectable(workspace.displayText(name).c_str(), name == type)) type = name;
  }
  ImGui::EndCombo();
}

}  // namespace candybar::editor
