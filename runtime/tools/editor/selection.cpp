#include "editor/selection.h"

#include <cmath>

#include "editor/clipboard.h"
#include "editor/overlay.h"
#include "map_edit/property_edits.h"
#include "suite/folder_resources.h"

namespace candybar::editor {
namespace {

void changeSelected(Workspace& workspace,
                    const std::function<void(maps::MapObject&, const maps::PlacedLayer&)>& change) {
  const auto placed = workspace.placedLayer();
  for (const maps::Key key : workspace.selection) {
    maps::MapObject object = *workspace.document().object(workspace.layer, key);
    change(object, *placed);
    workspace.document().changeObject(workspace.layer, std::move(object));
  }
}

void flipObjects(Workspace& workspace, bool isAcross) {
  Rect all;
  changeSelected(workspace, [&](const maps::MapObject& object, const maps::PlacedLayer& layer) {
    // A pixel more on each side, so that a point has its middle where it is.
    const Rect own = maps::ObjectBox(object, layer).bounds();
    const bool isPoint = object.shape == maps::Shape::point;
    all = all.united(
        {own.x - 1, own.y - 1, (isPoint ? 0 : own.width) + 2, (isPoint ? 0 : own.height) + 2});
  });
  const maps::Vector centre{all.x + all.width / 2.0, all.y + all.height / 2.0};
  changeSelected(workspace, [&](maps::MapObject& object, const maps::PlacedLayer& layer) {
    object = maps::flippedObject(object, layer, centre, isAcross);
  });
}

}  // namespace

bool hasSelection(const Workspace& workspace) {
  return !workspace.selection.empty() || workspace.selectedArea();
}

void selectAll(Workspace& workspace) {
  if (!isForObjects(workspace.tool)) {
    workspace.chooseTool(Tool::area);
    workspace.selectArea(workspace.document().bounds());
    return;
  }
  workspace.chooseTool(Tool::select);
  std::vector<maps::Key> keys;
  std::ranges::transform(workspace.currentLayer()->objects, std::back_inserter(keys),
                         &maps::MapObject::key);
  workspace.select(std::move(keys));
}

void dropSelection(Workspace& workspace) {
  if (std::exchange(workspace.floating, std::nullopt)) return;
  workspace.newPoints.clear();
  workspace.selectArea({});
  workspace.select({});
}

void deleteSelection(Workspace& workspace) {
  if (const auto area = workspace.selectedArea()) maps::clearArea(workspace.document(), *area);
  for (; !workspace.selection.empty(); workspace.selection.pop_back()) {
    workspace.document().removeObject(workspace.layer, workspace.selection.back());
  }
}

void duplicateSelection(Workspace& workspace) {
  maps::Document& document = workspace.document();
  if (const auto area = workspace.selectedArea()) {
    workspace.floating = maps::copyArea(document, *area);
    workspace.floating->followsNames = true;
    return;
  }
  std::vector<maps::Key> copies = workspace.selection;
  std::map<int, int> newIds;
  for (maps::Key& key : copies) {
    const maps::MapObject original = *document.object(workspace.layer, key);
    key = document.addObject(workspace.layer, original);
    newIds[original.id] = document.object(workspace.layer, key)->id;
  }
  workspace.select(std::move(copies));
  changeSelected(workspace, [&](maps::MapObject& object, const maps::PlacedLayer&) {
    maps::relinkObjects(object.properties, newIds);
  });
  const Size cell = workspace.map().tileSize;
  moveSelection(workspace, vectorOf({cell.width, cell.height}));
}

void copySelection(Workspace& workspace) {
  const maps::Document& document = workspace.document();
  const auto area = workspace.selectedArea();
  const maps::Clip clip = area ? maps::copyArea(document, *area)
                               : maps::copyObjects(document, workspace.layer, workspace.selection);
  setClipboardText(maps::writeClip(document, FolderResources("/"), clip));
  workspace.pastesOntoChosenLayer = false;
  workspace.say("Copied. Ctrl+V pastes it, here or in another map.");
}

void pasteClipboard(Workspace& workspace) {
  workspace.floating = maps::readClip(workspace.document(), FolderResources("/"), clipboardText());
  if (workspace.floating && workspace.floating->isEmpty()) workspace.floating.reset();
  if (!workspace.floating) {
    workspace.say("The clipboard holds no tiles or objects.", palette::warning);
  } else if (workspace.floating->isFromElsewhere) {
    workspace.pastesOntoChosenLayer = false;
  }
}

void flipSelection(Workspace& workspace, bool isAcross) {
  if (workspace.floating) {
    workspace.floating = workspace.floating->flipped(workspace.map().tileSize, isAcross);
  } else if (maps::LiftedArea* lifted = workspace.liftArea()) {
    lifted->flip(isAcross);
  } else if (!workspace.selection.empty() && workspace.tool != Tool::tileObject) {
    flipObjects(workspace, isAcross);
  } else {
    workspace.stamp = isAcross ? workspace.stamp.mirrored() : workspace.stamp.upsideDown();
  }
}

void moveSelection(Workspace& workspace, maps::Vector distance) {
  if (distance == maps::Vector{}) return;
  changeSelected(workspace, [&](maps::MapObject& object, const maps::PlacedLayer& layer) {
    maps::placeTopLeft(object, layer, maps::topLeft(object, layer) + distance);
  });
}

void alignSelection(Workspace& workspace) {
  const Size cell = workspace.map().tileSize;
  changeSelected(workspace, [&](maps::MapObject& object, const maps::PlacedLayer& layer) {
    const maps::Vector corner = maps::topLeft(object, layer);
    maps::placeTopLeft(object, layer,
                       {std::round(corner.x / cell.width) * cell.width,
                        std::round(corner.y / cell.height) * cell.height});
  });
}

}  // namespace candybar::editor
