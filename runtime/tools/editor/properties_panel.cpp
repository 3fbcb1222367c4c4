// Each form edits a copy, and hands it to the document, which ignores it if nothing has changed.
#include <fmt/core.h>
#include <imgui.h>

#include <cmath>

#include "editor/commands.h"
#include "editor/panels.h"
#include "map_edit/object_box.h"
#include "map_edit/property_edits.h"

namespace candybar::editor {
namespace {

bool vectorField(const char* caption, maps::Vector& vector) {
  std::array parts{vector.x, vector.y};
  if (!numberField(caption, parts)) return false;
  vector = {parts[0], parts[1]};
  return true;
}

// The field is focused only once the mouse has let go, or the click would take the focus back.
bool takeNameFocus(Workspace& workspace) {
  if (ImGui::IsAnyMouseDown()) return false;
  return std::exchange(workspace.wantsNameField, false);
}

PropertyContext contextOf(const Workspace& workspace, std::string_view use,
                          const std::string& type) {
  return {workspace.map().path, workspace.map().classes.membersOf(use, type)};
}

// Gives another selected object what was just changed in the first.
void repeatObjectEdit(Workspace& workspace, maps::MapObject other, const maps::MapObject& before,
                      const maps::MapObject& after, maps::Vector shift) {
  const maps::PlacedLayer layer = *workspace.placedLayer();
  const maps::Vector corner = maps::topLeft(other, layer) + shift;
  const auto repeat = [](auto& value, const auto& old, const auto& changed) {
    if (changed != old) value = changed;
  };
  repeat(other.name, before.name, after.name);
  repeat(other.type, before.type, after.type);
  repeat(other.visible, before.visible, after.visible);
  if (other.shape != maps::Shape::point) repeat(other.rotation, before.rotation, after.rotation);
  if (maps::hasSize(other)) {
    repeat(other.size.x, before.size.x, after.size.x);
    repeat(other.size.y, before.size.y, after.size.y);
  }
  if (shift != maps::Vector{} || after.size != before.size) {
    maps::placeTopLeft(other, layer, corner);
  }
  maps::repeatEdit(other.properties, before.properties, after.properties, workspace.map().path);
  workspace.document().changeObject(workspace.layer, std::move(other));
}

void describeObject(Workspace& workspace) {
  const std::vector<maps::Key>& keys = workspace.selection;
  if (keys.empty()) return window::showFaint("Choose Select, and click an object to edit it.");
  if (keys.size() > 1) {
    window::showFaint(
        fmt::format("This is the first of {} objects. A change goes to all of them.", keys.size()));
  }
  const maps::MapObject before = *workspace.document().object(workspace.layer, keys.front());
  maps::MapObject object = before;
  const maps::PlacedLayer layer = *workspace.placedLayer();
  ImGui::PushID(workspace.layer);
  ImGui::PushID(object.key);
  textField(workspace, "Name", object.name, takeNameFocus(workspace));
  typeField(workspace, "object", object.type);

  // The position shown is the top left corner, as a game gets it. For a tile object, the file
  // stores another point.
  maps::Vector corner = maps::topLeft(object, layer);
  bool isMoved = vectorField("Position", corner);
  const maps::Vector shift = corner - maps::topLeft(object, layer);
  if (maps::hasSize(object)) isMoved |= vectorField("Size", object.size);
  if (isMoved) maps::placeTopLeft(object, layer, corner);
  if (object.shape != maps::Shape::point) numberField("Rotation", {&object.rotation, 1});
  startField("Visible");
  ImGui::Checkbox("##visible", &object.visible);
  ImGui::SameLine(0, ems(1));
  ImGui::TextDisabled("%s, id %d", std::string(maps::nameOf(object.shape)).c_str(), object.id);
  if (!object.templatePath.empty()) {
    startField("Template");
    const std::string name = std::filesystem::path(object.templatePath).filename();
    ImGui::TextUnformatted(workspace.displayText(name).c_str());
  }
  PropertyContext context = contextOf(workspace, "object", object.type);
  context.inherited = object.inherited;
  describePropertyList(workspace, object.properties, context);
  ImGui::PopID();
  ImGui::PopID();
  if (object == before) return;
  for (const maps::Key key : std::span(keys).subspan(1)) {
    repeatObjectEdit(workspace, *workspace.document().object(workspace.layer, key), before, object,
                     shift);
  }
  workspace.document().changeObject(workspace.layer, std::move(object));
}

void describeLayer(Workspace& workspace) {
  if (workspace.currentLayer() == nullptr) return window::showFaint("The map has no layers.");
  auto settings = maps::LayerSettings::of(*workspace.currentLayer());
  ImGui::PushID(workspace.layer);
  textField(workspace, "Name", settings.name, takeNameFocus(workspace));
  typeField(workspace, "layer", settings.type);
  startField("Opacity");
  int percent = static_cast<int>(std::lround(settings.appearance.opacity * 100));
  if (ImGui::SliderInt("##opacity", &percent, 0, 100, "%d%%")) {
    settings.appearance.opacity = percent / 100.0;
  }
  vectorField("Offset", settings.appearance.offset);
  describePropertyList(workspace, settings.properties,
                       contextOf(workspace, "layer", settings.type));
  ImGui::PopID();
  workspace.document().changeLayer(workspace.layer, std::move(settings));
}

void describeMap(Workspace& workspace) {
  const maps::MapModel& map = workspace.map();
  startField("Size");
  if (map.infinite) {
    ImGui::TextUnformatted("infinite");
  } else {
    ImGui::Text("%d x %d cells", map.grid.width, map.grid.height);
    ImGui::SameLine();
    commandButton(workspace, "Resize the map…", "Resize…");
  }
  startField("Cell");
  ImGui::Text("%d x %d pixels", map.tileSize.width, map.tileSize.height);
  maps::Properties properties = map.properties;
  PropertyContext context = contextOf(workspace, "map", map.type);
  // Tiled 1.8 cannot give a map a class, so a map without one is offered the members of them all.
  for (const std::string_view name : map.classes.namesFor("map")) {
    for (const maps::Property& member : map.classes.membersOf("map", std::string(name))) {
      const bool isNew = maps::findProperty(context.suggestions, member.name) == nullptr;
      if (map.type.empty() && isNew) context.suggestions.push_back(member);
    }
  }
  describePropertyList(workspace, properties, context);
  workspace.document().setProperties(std::move(properties));
}

}  // namespace

void describeProperties(Workspace& workspace) {
  for (const auto& [label, subject] :
       {std::pair("Layer", Subject::layer), {"Object", Subject::object}, {"Map", Subject::map}}) {
    if (tabButton(label, workspace.subject == subject)) workspace.inspect(subject);
  }
  ImGui::NewLine();
  ImGui::PushID(static_cast<int>(workspace.subject));
  ImGui::BeginChild("form");
  switch (workspace.subject) {
    case Subject::layer: describeLayer(workspace); break;
    case Subject::object: describeObject(workspace); break;
    case Subject::map: describeMap(workspace); break;
  }
  ImGui::EndChild();
  ImGui::PopID();
}

}  // namespace candybar::editor
