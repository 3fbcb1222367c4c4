// What lies around the canvas. Each fills the current ImGui window.
#pragma once

#include "editor/tile_sheet.h"
#include "editor/workspace.h"
#include "gui/tabs.h"
#include "gui/widgets.h"

namespace candybar::editor {

using window::ems;
using window::focusNextField;
using window::tabButton;

void describeMenus(Workspace& workspace);
void describeToolbar(Workspace& workspace);
void describeStatus(Workspace& workspace);
void describeLayers(Workspace& workspace);
void describeProperties(Workspace& workspace);

// From the front to the back, with each group before its layers.
std::vector<maps::PlacedLayer> listedLayers(const maps::MapModel& map);

// What a list of properties shows besides its owner's own.
struct PropertyContext {
  std::string path;  // Of the file that the owner is in.
  maps::Properties classMembers;
  maps::Properties inherited;
  maps::Properties suggestions;  // To add with one click.
};

// Edits `properties` in place. Changing an inherited one or a member of the class overrides it.
void describePropertyList(Workspace& workspace, maps::Properties& properties,
                          const PropertyContext& context);

// The rows of a form. The first leaves the rest of its row to the next control.
void startField(const char* caption);
void textField(Workspace& workspace, const char* caption, std::string& text,
               bool takesFocus = false);
bool numberField(const char* caption, std::span<double> numbers);  // True if it was changed.

void describeChanceField(double& probability);

// With a list of the project's classes for this use.
void typeField(Workspace& workspace, std::string_view use, std::string& type);

// Wakes the editor at one of SDL's ticks, for an animation.
void requestFrameAt(Workspace& workspace, std::int64_t tick);

// Draws the tile centred in a box, as large as fits.
void drawTileIn(Workspace& workspace, const maps::Tile& tile, ImVec2 corner, ImVec2 box);

// A row with a picture, a name and a remark, which is true when it is clicked. The tile need not
// exist.
bool pictureRow(Workspace& workspace, const maps::Tile& tile, const std::string& name,
                const std::string& remark, bool isChosen);

float pictureRowHeight();

void describeTerrains(Workspace& workspace);
void describeTypes(Workspace& workspace);
void describeObjectList(Workspace& workspace);
void describeAreaLayers(Workspace& workspace);
void describeTilesetChoice(Workspace& workspace, float width);

// The tiles of one tileset, from which a stamp is dragged out.
class Palette {
public:
  void describe(Workspace& workspace);

private:
  TileSheet sheet_;
};

// The panel on the left, with a tab for each Shelf.
void describeShelves(Workspace& workspace, Palette& tiles);

}  // namespace candybar::editor
