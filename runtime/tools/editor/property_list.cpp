#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <cmath>

#include "base/phrases.h"
#include "editor/panels.h"
#include "map_edit/property_edits.h"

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

// Typed text is applied as soon as it is valid. Until then, this shows why it is not.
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

// Each of these two gives the place of the value that the user clicks.
std::optional<int> describeChoiceButtons(Workspace& workspace, const maps::CustomEnum& choices,
                                         const std::set<int>& chosen) {
  std::optional<int> clicked;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ems(0.3F), ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 2});
  for (int place = 0; place < std::ssize(choices.values); ++place) {
    const std::string label = workspace.displayText(choices.values[place]);
    if (place > 0) window::flowOn(ImGui::CalcTextSize(label.c_str()).x + ems(0.6F));
    const bool isOn = chosen.contains(place);
    ImGui::PushID(place);
    if (isOn) ImGui::PushStyleColor(ImGuiCol_Button, guiColor(palette::accent));
    if (isOn) ImGui::PushStyleColor(ImGuiCol_ButtonHovered, guiColor(palette::accent));
    if (ImGui::Button(label.c_str())) clicked = place;
    if (isOn) ImGui::PopStyleColor(2);
    ImGui::PopID();
  }
  ImGui::PopStyleVar(2);
  return clicked;
}

std::optional<int> describeChoiceList(Workspace& workspace, const maps::CustomEnum& choices,
                                      const std::set<int>& chosen, const std::string& shown) {
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo("##value", workspace.displayText(shown).c_str(),
                         ImGuiComboFlags_HeightLarge)) {
    return std::nullopt;
  }
  std::optional<int> clicked;
  for (int place = 0; place < std::ssize(choices.values); ++place) {
    const std::string label = workspace.displayText(choices.values[place]);
    bool isOn = chosen.contains(place);
    ImGui::PushID(place);
    if (choices.isFlags ? ImGui::Checkbox(label.c_str(), &isOn)
                        : ImGui::Selectable(label.c_str(), isOn)) {
      clicked = place;
    }
    ImGui::PopID();
  }
  ImGui::EndCombo();
  return clicked;
}

// A few short values are buttons, so that one click chooses. A list also shows a value that the
// enum lacks.
void describeChoice(Workspace& workspace, maps::Property& property,
                    const maps::CustomEnum& choices) {
  constexpr std::size_t mostButtons = 6;
  constexpr std::size_t longestButton = 12;
  const auto isShort = [](const std::string& value) { return value.size() <= longestButton; };
  const auto chosen = choices.placesOf(property.text);
  const bool hasButtons = (chosen || property.text.empty()) &&
                          choices.values.size() <= mostButtons &&
                          std::ranges::all_of(choices.values, isShort);
  std::set<int> places = chosen.value_or(std::set<int>());
  const std::string shown =
      chosen ? joined(places, ", ", [&](int place) { return choices.values[place]; })
             : property.text;
  // The row of an inherited value is grey, but its choices can all be clicked.
  ImGui::PushStyleColor(ImGuiCol_Text, guiColor(palette::text));
  const auto clicked = hasButtons ? describeChoiceButtons(workspace, choices, places)
                                  : describeChoiceList(workspace, choices, places, shown);
  ImGui::PopStyleColor();
  if (!clicked) return;
  if (!choices.isFlags) places.clear();
  if (!places.insert(*clicked).second) places.erase(*clicked);
  assign(property, choices.isNumber ? "int" : "string", choices.textOf(places));
}

void describeValue(Workspace& workspace, maps::Property& property,
                   const std::string& declaredType = {}) {
  const std::string& customType = property.customType.empty() ? declaredType : property.customType;
  const maps::CustomEnum* choices = workspace.map().classes.enumNamed(customType);
  if (choices != nullptr && (property.type == "string" || property.type == "int")) {
    return describeChoice(workspace, property, *choices);
  }
  if (const bool* flag = std::get_if<bool>(&property.value)) {
    if (bool on = *flag; ImGui::Checkbox("##value", &on)) {
      assign(property, "bool", on ? "true" : "false");
    }
    return;
  }
  if (std::holds_alternative<maps::Properties>(property.value)) {
    ImGui::AlignTextToFramePadding();
    const std::string& kind = property.customType.empty() ? property.type : property.customType;
    return ImGui::TextDisabled("%s", workspace.displayText(kind).c_str());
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

void describeFixedName(Workspace& workspace, const std::string& name, int depth,
                       unsigned colour = palette::faint) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ems(0.5F + 0.7F * depth));
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(guiColor(colour)), "%s",
                     workspace.displayText(name).c_str());
}

// `first`, and those of `second` that it lacks, by name.
maps::Properties merged(maps::Properties first, const maps::Properties& second) {
  for (const maps::Property& property : second) {
    const auto own = std::ranges::find(first, property.name, &maps::Property::name);
    if (own == first.end()) {
      first.push_back(property);
    } else if (own->customType.empty() && own->type == property.type) {
      own->customType = property.customType;
    }
  }
  std::ranges::sort(first, {}, &maps::Property::name);
  return first;
}

// Shows a property that its owner lacks. Changing it overrides it, and so does the button.
bool describeInherited(Workspace& workspace, maps::Property& property, int depth) {
  const maps::Property before = property;
  ImGui::TableNextColumn();
  describeFixedName(workspace, property.name, depth);
  ImGui::TableNextColumn();
  ImGui::PushStyleColor(ImGuiCol_Text, guiColor(palette::faint));
  ImGui::PushStyleColor(ImGuiCol_CheckMark, guiColor(palette::faint));
  describeValue(workspace, property);
  ImGui::PopStyleColor(2);
  ImGui::TableNextColumn();
  const bool isSet = ImGui::Button("Set", {-1, 0});
  if (ImGui::IsItemHovered()) {
    ImGui::SetTooltip("This comes from a class, a tile or a template. Override it");
  }
  return isSet || property != before;
}

// A row for each of `defaults`, in their order, so that none moves when it is overridden.
// `describeOwn` makes the row of one that is, and returns true to give up the override.
void describeDefaults(Workspace& workspace, maps::Properties& properties,
                      const maps::Properties& defaults, const std::string& path, int depth,
                      const std::function<bool(maps::Property&)>& describeOwn) {
  for (maps::Property inherited : defaults) {
    ImGui::PushID(inherited.name.c_str());
    ImGui::TableNextRow();
    const auto own = std::ranges::find(properties, inherited.name, &maps::Property::name);
    if (own == properties.end()) {
      maps::makeNewIn(path, inherited);
      if (describeInherited(workspace, inherited, depth)) {
        properties.push_back(std::move(inherited));
      }
    } else if (describeOwn(*own)) {
      properties.erase(own);
    }
    ImGui::PopID();
  }
}

// The value and the button of an override. True if the user gives it up.
bool describeOverride(Workspace& workspace, maps::Property& property,
                      const maps::Properties& defaults, int depth) {
  ImGui::TableNextColumn();
  describeFixedName(workspace, property.name, depth, palette::text);
  ImGui::TableNextColumn();
  // Older files do not name a value's enum, but its class does.
  describeValue(workspace, property, maps::findProperty(defaults, property.name)->customType);
  ImGui::TableNextColumn();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  const bool isReset = ImGui::Button("Reset", {-1, 0});
  ImGui::PopStyleVar();
  return isReset;
}

// The members of a class or the items of a list, whose names and types are set in Tiled.
// `inherited` is what the property's owner would have without it.
void describeMembers(Workspace& workspace, maps::Property& property,
                     const maps::Properties& inherited, const std::string& path, int depth) {
  auto* members = std::get_if<maps::Properties>(&property.value);
  if (members == nullptr) return;
  maps::Properties defaults = workspace.map().classes.membersOf("property", property.customType);
  if (const maps::Property* base = maps::findProperty(inherited, property.name)) {
    const auto* baseMembers = std::get_if<maps::Properties>(&base->value);
    if (baseMembers != nullptr && !property.isList) defaults = merged(*baseMembers, defaults);
  }
  for (int i = 0; i < std::ssize(*members); ++i) {
    maps::Property& member = (*members)[i];
    if (maps::findProperty(defaults, member.name) != nullptr) continue;
    ImGui::PushID(i);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    describeFixedName(workspace, property.isList ? std::to_string(i + 1) : member.name, depth);
    ImGui::TableNextColumn();
    describeValue(workspace, member);
    describeMembers(workspace, member, defaults, path, depth + 1);
    ImGui::PopID();
  }
  describeDefaults(workspace, *members, defaults, path, depth, [&](maps::Property& member) {
    const bool isReset = describeOverride(workspace, member, defaults, depth);
    describeMembers(workspace, member, defaults, path, depth + 1);
    return isReset;
  });
}

const PropertyType* chooseType(std::string_view current) {
  const PropertyType* chosen = nullptr;
  for (const PropertyType& type : propertyTypes) {
    if (ImGui::MenuItem(type.name, type.meaning, type.name == current)) chosen = &type;
  }
  return chosen;
}

// The button that shows a property's type. Returns true if the user removes the property.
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

// Returns true if the user removes the property.
bool describeOwn(Workspace& workspace, maps::Property& property, const maps::Properties& all,
                 const maps::Properties& defaults, const std::string& path) {
  ImGui::TableNextColumn();
  std::string name = property.name;
  workspace.gui.learn(name);
  ImGui::SetNextItemWidth(-1);
  if (&property == &all.back() && std::exchange(workspace.wantsPropertyName, false)) {
    focusNextField();
  }
  if (ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll) &&
      name != property.name) {
    if (name.empty()) {
      refuseField("A property needs a name.");
    } else if (maps::findProperty(all, name) != nullptr ||
               maps::findProperty(defaults, name) != nullptr) {
      refuseField("Another property has this name.");
    } else {
      property.name = name;
    }
  }
  ImGui::TableNextColumn();
  describeValue(workspace, property);
  ImGui::TableNextColumn();
  const bool isRemoved = describeTypeMenu(property);
  describeMembers(workspace, property, {}, path, 1);
  return isRemoved;
}

void describeAddButton(Workspace& workspace, maps::Properties& properties,
                       const PropertyContext& context) {
  if (ImGui::Button("Add a property")) ImGui::OpenPopup("add property");
  if (!ImGui::BeginPopup("add property")) return;
  for (maps::Property suggestion : context.suggestions) {
    const bool isFree = maps::findProperty(properties, suggestion.name) == nullptr;
    if (!ImGui::MenuItem(workspace.displayText(suggestion.name + "##suggestion").c_str(),
                         workspace.displayText(suggestion.text).c_str(), false, isFree)) {
      continue;
    }
    maps::makeNewIn(context.path, suggestion);
    properties.push_back(std::move(suggestion));
  }
  if (!context.suggestions.empty()) ImGui::Separator();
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
                          const PropertyContext& context) {
  const maps::Properties defaults = merged(context.inherited, context.classMembers);
  ImGui::Spacing();
  window::showText("Properties", Gui::Face::bold);
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {1, 2});
  const bool hasTable = properties.size() + defaults.size() > 0 && ImGui::BeginTable("list", 3);
  if (hasTable) {
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 4);
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 5);
    ImGui::TableSetupColumn("type", ImGuiTableColumnFlags_WidthFixed, ems(3.3F));
    describeDefaults(workspace, properties, defaults, context.path, 0, [&](maps::Property& own) {
      const bool isReset = describeOverride(workspace, own, defaults, 0);
      describeMembers(workspace, own, defaults, context.path, 1);
      return isReset;
    });
    for (int i = 0; i < std::ssize(properties); ++i) {
      if (maps::findProperty(defaults, properties[i].name) != nullptr) continue;
      ImGui::PushID(i);
      ImGui::TableNextRow();
      if (describeOwn(workspace, properties[i], properties, defaults, context.path)) {
        properties.erase(properties.begin() + i);
      }
      ImGui::PopID();
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  describeAddButton(workspace, properties, context);
}

}  // namespace candybar::editor
