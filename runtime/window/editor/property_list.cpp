#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <cmath>

#include "window/editor/panels.h"

namespace candybar::editor {
namespace {

struct PropertyType {
  const char* name;
  const char* meaning;
  const char* blank;
};

constexpr std::array<PropertyType, 7> propertyTypes{{{"string", "text", ""},
                                                     {"int", "a whole number", "0"},
                                                     {"float", "a number", "0"},
                                                     {"bool", "true or false", "false"},
                                                     {"color", "#RRGGBB or #AARRGGBB", "#ffffffff"},
                                                     {"file", "a path from the map", ""},
                                                     {"object", "an object's id", "0"}}};

// What is typed counts as soon as it suits, and until then the field says why not.
void refuseField(const std::string& reason) {
  const ImVec2 least = ImGui::GetItemRectMin();
  const ImVec2 most = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddRectFilled(least, most, guiColor(palette::bad, 70));
  ImGui::SetNextWindowPos({most.x, most.y + 2}, ImGuiCond_Always, {1, 0});
  ImGui::SetTooltip("%s", reason.c_str());
}

// False if the text does not suit the type.
bool assign(maps::Property& property, const std::string& type, std::string text) {
  auto made = maps::makeProperty(property.name, type, std::move(text));
  if (!made) return false;
  if (type == property.type) made->customType = property.customType;
  made->origin = property.origin;
  property = std::move(*made);
  return true;
}

void describeColour(maps::Property& property) {
  const auto argb = static_cast<Argb>(std::get<std::int64_t>(property.value));
  ImVec4 colour = ImGui::ColorConvertU32ToFloat4(guiColor(argb & ~alphaMask, argb >> 24));
  constexpr ImGuiColorEditFlags flags = ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar;
  if (ImGui::ColorEdit4("##colour", &colour.x, flags)) {
    const auto byte = [](float part) { return static_cast<int>(std::lround(part * 255)); };
    assign(property, "color",
           fmt::format("#{:02x}{:02x}{:02x}{:02x}", byte(colour.w), byte(colour.x), byte(colour.y),
                       byte(colour.z)));
  }
  ImGui::SameLine(0, 2);
}

void describeValue(Workspace& workspace, maps::Property& property) {
  if (const bool* flag = std::get_if<bool>(&property.value)) {
    if (bool on = *flag; ImGui::Checkbox("##value", &on)) {
      assign(property, "bool", on ? "true" : "false");
    }
    return;
  }
  if (std::holds_alternative<maps::Properties>(property.value)) {
    ImGui::AlignTextToFramePadding();
    const std::string& kind = property.customType.empty() ? property.type : property.customType;
    return ImGui::TextDisabled("%s", workspace.admit(kind).c_str());
  }
  if (property.type == "color") describeColour(property);
  std::string text = property.text;
  workspace.gui.learn(text);
  ImGui::SetNextItemWidth(-1);
  const bool isChanged =
      text.find('\n') != text.npos
          ? ImGui::InputTextMultiline("##lines", &text, {-1, ems(4.6F)})
          : ImGui::InputText("##value", &text, ImGuiInputTextFlags_AutoSelectAll);
  if (!isChanged || assign(property, property.type, text)) return;
  const auto type = std::ranges::find(propertyTypes, property.type, &PropertyType::name);
  refuseField(fmt::format("This must be {}.", type->meaning));
}

void describeFixedName(Workspace& workspace, const std::string& name, int depth) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ems(0.5F + 0.7F * depth));
  ImGui::AlignTextToFramePadding();
  ImGui::TextDisabled("%s", workspace.admit(name).c_str());
}

// The members of a class or the items of a list, whose names and types are set in Tiled.
void describeMembers(Workspace& workspace, maps::Property& property, int depth) {
  auto* members = std::get_if<maps::Properties>(&property.value);
  for (int i = 0; members != nullptr && i < std::ssize(*members); ++i) {
    maps::Property& member = (*members)[i];
    ImGui::PushID(i);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    describeFixedName(workspace, property.isList ? std::to_string(i + 1) : member.name, depth);
    ImGui::TableNextColumn();
    describeValue(workspace, member);
    describeMembers(workspace, member, depth + 1);
    ImGui::PopID();
  }
}

const PropertyType* chooseType(std::string_view current) {
  const PropertyType* chosen = nullptr;
  for (const PropertyType& type : propertyTypes) {
    if (ImGui::MenuItem(type.name, type.meaning, type.name == current)) chosen = &type;
  }
  return chosen;
}

// The button that shows a property's type. Gives true if the property is to go.
bool describeTypeMenu(maps::Property& property) {
  const std::string face = property.type.substr(0, 6) + "###type";
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  if (ImGui::Button(face.c_str(), {-1, 0})) ImGui::OpenPopup("types");
  ImGui::PopStyleVar();
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("Change its type, or remove it");
  if (!ImGui::BeginPopup("types")) return false;
  if (!std::holds_alternative<maps::Properties>(property.value)) {
    const PropertyType* type = chooseType(property.type);
    if (type != nullptr && !assign(property, type->name, property.text)) {
      assign(property, type->name, type->blank);
    }
    ImGui::Separator();
  }
  const bool isRemoved = ImGui::MenuItem("Remove");
  ImGui::EndPopup();
  return isRemoved;
}

// Gives true if the property is to go.
bool describeOwn(Workspace& workspace, maps::Property& property, const maps::Properties& all) {
  ImGui::TableNextColumn();
  std::string name = property.name;
  workspace.gui.learn(name);
  ImGui::SetNextItemWidth(-1);
  if (&property == &all.back() && std::exchange(workspace.wantsPropertyName, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  if (ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll) &&
      name != property.name) {
    if (name.empty()) {
      refuseField("A property needs a name.");
    } else if (maps::findProperty(all, name) != nullptr) {
      refuseField("Another property has this name.");
    } else {
      property.name = name;
    }
  }
  ImGui::TableNextColumn();
  describeValue(workspace, property);
  ImGui::TableNextColumn();
  const bool isRemoved = describeTypeMenu(property);
  describeMembers(workspace, property, 1);
  return isRemoved;
}

// Gives true if the object is to have its own.
bool describeInherited(Workspace& workspace, maps::Property property) {
  ImGui::TableNextColumn();
  describeFixedName(workspace, property.name, 0);
  ImGui::TableNextColumn();
  ImGui::BeginDisabled();
  describeValue(workspace, property);
  ImGui::EndDisabled();
  ImGui::TableNextColumn();
  const bool isOverridden = ImGui::Button("Set", {-1, 0});
  if (ImGui::IsItemHovered()) {
    ImGui::SetTooltip("This comes from a tile or a template. Override it");
  }
  return isOverridden;
}

void describeAddButton(Workspace& workspace, maps::Properties& properties) {
  if (ImGui::Button("Add a property")) ImGui::OpenPopup("add property");
  if (!ImGui::BeginPopup("add property")) return;
  if (const PropertyType* type = chooseType({})) {
    std::string name = "name";
    for (int i = 2; maps::findProperty(properties, name) != nullptr; ++i) {
      name = fmt::format("name{}", i);
    }
    properties.push_back(*maps::makeProperty(name, type->name, type->blank));
    workspace.wantsPropertyName = true;
  }
  ImGui::EndPopup();
}

}  // namespace

void describePropertyList(Workspace& workspace, maps::Properties& properties,
                          const maps::Properties& inherited) {
  ImGui::Spacing();
  window::showText("Properties", Gui::Face::bold);
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {1, 2});
  const bool hasTable = properties.size() + inherited.size() > 0 && ImGui::BeginTable("list", 3);
  if (hasTable) {
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 4);
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 5);
    ImGui::TableSetupColumn("type", ImGuiTableColumnFlags_WidthFixed, ems(3.3F));
    for (int i = 0; i < std::ssize(properties); ++i) {
      ImGui::PushID(i);
      ImGui::TableNextRow();
      if (describeOwn(workspace, properties[i], properties)) {
        properties.erase(properties.begin() + i);
      }
      ImGui::PopID();
    }
    for (const maps::Property& property : inherited) {
      if (maps::findProperty(properties, property.name) != nullptr) continue;
      ImGui::PushID(property.name.c_str());
      ImGui::TableNextRow();
      if (describeInherited(workspace, property)) properties.push_back(property);
      ImGui::PopID();
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  describeAddButton(workspace, properties);
}

}  // namespace candybar::editor
