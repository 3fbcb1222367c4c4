// The panel on the left, and what its lists share.
#include <SDL_timer.h>

#include <cmath>

#include "editor/panels.h"

namespace candybar::editor {
namespace {

void shelfTab(Workspace& workspace, const char* label, Shelf shelf, Tool tool) {
  if (!tabButton(label, workspace.shelf == shelf)) return;
  workspace.chooseTool(tool);
  workspace.shelf = shelf;
}

}  // namespace

void requestFrameAt(Workspace& workspace, std::int64_t tick) {
  constexpr std::int64_t shortestFrame = 33;
  const auto now = static_cast<std::int64_t>(SDL_GetTicks64());
  workspace.gui.requestFrameIn(std::chrono::milliseconds(std::max(tick - now, shortestFrame)));
}

void drawTileIn(Workspace& workspace, const maps::Tile& tile, ImVec2 corner, ImVec2 box) {
  Size size = tile.picture().region.size();
  if ((tile.flips & maps::flippedDiagonally) != 0) std::swap(size.width, size.height);
  const float scale = std::min(box.x / size.width, box.y / size.height);
  const ImVec2 shown{std::round(size.width * scale), std::round(size.height * scale)};
  const ImVec2 least{corner.x + std::floor((box.x - shown.x) / 2),
                     corner.y + std::floor((box.y - shown.y) / 2)};
  ImGui::GetWindowDrawList()->AddImage(workspace.textures.get(tile), least,
                                       {least.x + shown.x, least.y + shown.y});
}

float pictureRowHeight() {
  return std::floor(ems(2.4F));
}

bool pictureRow(Workspace& workspace, const maps::Tile& tile, const std::string& name,
                const std::string& remark, bool isChosen) {
  const float height = pictureRowHeight();
  const ImVec2 start = ImGui::GetCursorScreenPos();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 2});
  ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), height});
  ImGui::PopStyleVar();
  if (!ImGui::IsItemVisible()) return false;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (isChosen || ImGui::IsItemHovered()) {
    list.AddRectFilled(start, ImGui::GetItemRectMax(),
                       guiColor(palette::accent, isChosen ? 160 : 50));
  }
  const ImVec2 box{height - 4, height - 4};
  const ImVec2 corner{start.x + 2, start.y + 2};
  list.AddRectFilled(corner, {corner.x + box.x, corner.y + box.y}, guiColor(palette::control));
  if (tile.exists()) drawTileIn(workspace, tile, corner, box);

  const std::string shownName = workspace.displayText(name);
  const std::string shownRemark = workspace.displayText(remark);
  const ImVec2 text{start.x + height + ems(0.4F), std::floor(start.y + (height - ems(1)) / 2)};
  list.AddText(text, guiColor(palette::text), shownName.c_str());
  const float remarkStart =
      std::max(ImGui::GetItemRectMax().x - ImGui::CalcTextSize(shownRemark.c_str()).x - ems(0.5F),
               text.x + ImGui::CalcTextSize(shownName.c_str()).x + ems(0.8F));
  list.AddText({std::floor(remarkStart), text.y},
               guiColor(isChosen ? palette::text : palette::faint), shownRemark.c_str());
  return ImGui::IsItemActivated();
}

void describeShelves(Workspace& workspace, Palette& tiles) {
  shelfTab(workspace, "Tiles", Shelf::tiles, Tool::brush);
  shelfTab(workspace, "Terrains", Shelf::terrains, Tool::terrain);
  shelfTab(workspace, "Types", Shelf::types, Tool::typed);
  shelfTab(workspace, "Objects", Shelf::objects, Tool::select);
  ImGui::NewLine();
  switch (workspace.shelf) {
    case Shelf::tiles: return tiles.describe(workspace);
    case Shelf::terrains: return describeTerrains(workspace);
    case Shelf::types: return describeTypes(workspace);
    case Shelf::objects: return describeObjectList(workspace);
    case Shelf::area: return describeAreaLayers(workspace);
  }
}

}  // namespace candybar::editor
