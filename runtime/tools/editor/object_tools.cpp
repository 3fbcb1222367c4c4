#include <cmath>
#include <ranges>

#include "editor/selection.h"
#include "editor/tools.h"

namespace candybar::editor {
namespace {

const maps::MapObject& objectOf(const Workspace& workspace, maps::Key key) {
  return *workspace.document().object(workspace.layer, key);
}

struct Hit {
  maps::Key layer;
  maps::Key object;
};

// Picks the smallest object at that place, so that one inside another can be selected.
std::optional<Hit> objectAt(const Workspace& workspace, maps::Vector place) {
  std::optional<Hit> hit;
  double smallest = 0;
  for (const maps::PlacedLayer& placed : maps::placeLayers(workspace.map())) {
    if (!placed.appearance.visible) continue;
    for (const maps::MapObject& object : placed.layer->objects) {
      const maps::ObjectBox box(object, placed);
      const double slack = (box.area() == 0 ? hitRadius + 2 : 1) / workspace.view.zoom();
      const Point pixel{static_cast<int>(std::floor(place.x)),
                        static_cast<int>(std::floor(place.y))};
      const auto isUnder = [&](const Rect& sprite) { return sprite.contains(pixel); };
      const bool isOnIt = box.contains(place, slack) ||
                          std::ranges::any_of(spritePlaces(workspace, object, box), isUnder);
      if (!isOnIt || (hit && box.area() > smallest)) continue;
      hit = {placed.layer->key, object.key};
      smallest = box.area();
    }
  }
  return hit;
}

std::optional<Point> handleAt(const Workspace& workspace, maps::Vector place) {
  const auto placed = workspace.placedLayer();
  if (workspace.selection.size() != 1 || !placed->appearance.visible) return std::nullopt;
  const maps::MapObject& object = objectOf(workspace, workspace.selection.front());
  const maps::ObjectBox box(object, *placed);
  // In the middle of a small object, a drag moves it rather than resizes it.
  const double fromMiddle = distanceBetween(box.handleAt({}), place);
  for (const Point handle : handles) {
    const double distance = distanceBetween(box.handleAt(handle), place);
    const bool isNear = distance * workspace.view.zoom() <= hitRadius + 1 && distance < fromMiddle;
    if (isNear && maps::hasSize(object)) return handle;
  }
  return std::nullopt;
}

class MoveDrag final : public Gesture {
public:
  MoveDrag(Workspace& workspace, const Pointer& start, maps::Key held)
      : workspace_(workspace), start_(start), held_(held), corner_(corner()) {}

  void move(const Pointer& pointer) override {
    isDragging_ = isDragging_ || hasMoved(start_, pointer);
    if (!isDragging_) return;
    moveSelection(
        workspace_,
        snapped(workspace_, corner_ + (pointer.place - start_.place), pointer) - corner());
  }

  void finish(const Pointer& /*pointer*/) override {
    if (!isDragging_ && !start_.shift) workspace_.select({held_});
  }

private:
  maps::Vector corner() const {
    return maps::topLeft(objectOf(workspace_, held_), *workspace_.placedLayer());
  }

  Workspace& workspace_;
  Pointer start_;
  maps::Key held_;
  maps::Vector corner_;
  bool isDragging_ = false;
};

class ResizeDrag final : public Gesture {
public:
  ResizeDrag(Workspace& workspace, const Pointer& start, Point handle)
      : workspace_(workspace),
        start_(start),
        handle_(handle),
        object_(objectOf(workspace, workspace.selection.front())) {}

  void move(const Pointer& pointer) override {
    isDragging_ = isDragging_ || hasMoved(start_, pointer);
    if (!isDragging_) return;
    workspace_.document().changeObject(
        workspace_.layer, maps::resizedObject(object_, *workspace_.placedLayer(), handle_,
                                              snapped(workspace_, pointer.place, pointer)));
  }

private:
  Workspace& workspace_;
  Pointer start_;
  Point handle_;
  maps::MapObject object_;
  bool isDragging_ = false;
};

// Selects the objects whose middles it covers: the current layer's, or else another's.
class BandDrag final : public Gesture {
public:
  BandDrag(Workspace& workspace, maps::Vector start) : workspace_(workspace), start_(start) {}

  void finish(const Pointer& pointer) override {
    std::vector<maps::PlacedLayer> layers = maps::placeLayers(workspace_.map());
    if (const auto current = workspace_.placedLayer()) layers.push_back(*current);
    for (const maps::PlacedLayer& placed : layers | std::views::reverse) {
      std::vector<maps::Key> keys = keysWithin(placed, pointer.place);
      if (keys.empty() || !placed.appearance.visible) continue;
      workspace_.chooseLayer(placed.layer->key);
      std::ranges::copy(workspace_.selection, std::back_inserter(keys));
      return workspace_.select(std::move(keys));
    }
  }

  void draw(const Overlay& overlay, const Pointer& pointer) const override {
    overlay.box(start_, pointer.place, palette::accent);
  }

private:
  std::vector<maps::Key> keysWithin(const maps::PlacedLayer& placed, maps::Vector end) const {
    const auto isBetween = [](double value, double a, double b) {
      return (value < a) != (value < b);
    };
    std::vector<maps::Key> keys;
    for (const maps::MapObject& object : placed.layer->objects) {
      const maps::Vector middle = maps::ObjectBox(object, placed).handleAt({});
      if (isBetween(middle.x, start_.x, end.x) && isBetween(middle.y, start_.y, end.y)) {
        keys.push_back(object.key);
      }
    }
    return keys;
  }

  Workspace& workspace_;
  maps::Vector start_;
};

// A click places a template as it is, and a class as a point. A drag gives either its size, and
// fills a class that repeats with copies.
maps::MapObject typedObject(const Workspace& workspace, const Pointer& from, const Pointer& to) {
  const maps::ObjectType& type = *workspace.currentType();
  maps::MapObject object = type.object;
  const maps::PlacedLayer layer = *workspace.placedLayer();
  const maps::Vector start = snapped(workspace, from.place, to);
  const maps::Vector end = snapped(workspace, to.place, to);
  if (hasMoved(from, to) && start != end && maps::hasSize(object)) {
    const Size cell = workspace.map().tileSize;
    object.size = {start.x != end.x ? std::abs(end.x - start.x) : cell.width,
                   start.y != end.y ? std::abs(end.y - start.y) : cell.height};
    maps::placeTopLeft(object, layer, {std::min(start.x, end.x), std::min(start.y, end.y)});
    const maps::Repeat* repeat = workspace.types->repeatOf(object.type);
    if (repeat != nullptr && !type.isTemplate()) repeat->fill(object);
    return object;
  }
  if (!type.isTemplate()) object.shape = maps::Shape::point;
  const maps::Vector toMiddle =
      maps::ObjectBox(object, layer).handleAt({}) - maps::topLeft(object, layer);
  maps::placeTopLeft(object, layer, snapped(workspace, from.place - toMiddle, to));
  return object;
}

// The object that the current tool creates from a drag. A click makes a shape of one cell.
std::optional<maps::MapObject> newObject(const Workspace& workspace, const Pointer& from,
                                         const Pointer& to) {
  if (workspace.tool == Tool::typed) {
    return workspace.currentType() != nullptr ? std::optional(typedObject(workspace, from, to))
                                              : std::nullopt;
  }
  const Size cell = workspace.map().tileSize;
  maps::MapObject object;
  maps::Vector corner = snapped(workspace, to.place, to);
  if (workspace.tool == Tool::point) {
    object.shape = maps::Shape::point;
  } else if (workspace.tool == Tool::tileObject) {
    object.shape = maps::Shape::tile;
    object.tile = workspace.map().tilesets.find(workspace.stamp.gids.front());
    if (!object.tile.exists()) return std::nullopt;
    // Tiled turns an object by its rotation, and has no diagonal flip for one.
    object.tile.flips &= ~maps::flippedDiagonally;
    object.type = object.tile.details().type;
    object.inherited = object.tile.details().properties;
    const Rect picture = object.tile.picture().region;
    object.size = vectorOf({picture.width, picture.height});
    corner = snapped(workspace, to.place - maps::Vector{object.size.x / 2, object.size.y / 2}, to);
  } else {
    if (workspace.tool == Tool::ellipse) object.shape = maps::Shape::ellipse;
    const maps::Vector start = snapped(workspace, from.place, to);
    object.size = {std::abs(corner.x - start.x), std::abs(corner.y - start.y)};
    corner = {std::min(corner.x, start.x), std::min(corner.y, start.y)};
    if (!hasMoved(from, to) || object.size.x == 0 || object.size.y == 0) {
      object.size = vectorOf({cell.width, cell.height});
      corner =
          snapped(workspace, from.place - maps::Vector{cell.width / 2.0, cell.height / 2.0}, to);
    }
  }
  maps::placeTopLeft(object, *workspace.placedLayer(), corner);
  return object;
}

void previewObject(const Workspace& workspace, const Overlay& overlay, const Pointer& from,
                   const Pointer& to) {
  const auto placed = workspace.placedLayer();
  if (!placed) return;
  if (const auto object = newObject(workspace, from, to)) overlay.object(*object, *placed, true);
}

class CreateDrag final : public Gesture {
public:
  CreateDrag(Workspace& workspace, const Pointer& start) : workspace_(workspace), start_(start) {}

  void finish(const Pointer& pointer) override {
    const auto object = newObject(workspace_, start_, pointer);
    if (!object) return workspace_.say("Choose what to place on the left first.", palette::warning);
    workspace_.select({workspace_.document().addObject(workspace_.layer, *object)});
  }

  void draw(const Overlay& overlay, const Pointer& pointer) const override {
    previewObject(workspace_, overlay, start_, pointer);
  }

private:
  Workspace& workspace_;
  Pointer start_;
};

std::unique_ptr<Gesture> pressSelect(Workspace& workspace, const Pointer& pointer) {
  const auto hit = objectAt(workspace, pointer.place);
  if (!hit) {
    if (!pointer.shift) workspace.select({});
    return std::make_unique<BandDrag>(workspace, pointer.place);
  }
  workspace.chooseLayer(hit->layer);
  std::vector<maps::Key> keys = workspace.selection;
  const bool wasSelected = std::erase(keys, hit->object) > 0;
  if (wasSelected && pointer.shift) {
    workspace.select(std::move(keys));
    return nullptr;
  }
  if (!wasSelected && !pointer.shift) keys.clear();
  keys.push_back(hit->object);
  workspace.select(std::move(keys));
  return std::make_unique<MoveDrag>(workspace, pointer, hit->object);
}

// What has just been placed can be adjusted without changing tools.
bool isOnSelection(const Workspace& workspace, maps::Vector place) {
  const auto hit = objectAt(workspace, place);
  return hit && hit->layer == workspace.layer &&
         std::ranges::binary_search(workspace.selection, hit->object);
}

}  // namespace

double distanceBetween(maps::Vector a, maps::Vector b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

bool hasMoved(const Pointer& from, const Pointer& to) {
  return distanceBetween(vectorOf(from.inWindow), vectorOf(to.inWindow)) >= hitRadius;
}

maps::Vector snapped(const Workspace& workspace, maps::Vector place, const Pointer& pointer) {
  const auto snap = [&](double value, int side) {
    const double step = workspace.snaps == pointer.ctrl ? 1 : side % 2 == 0 ? side / 2.0 : side;
    return std::round(value / step) * step;
  };
  const Size cell = workspace.map().tileSize;
  return {snap(place.x, cell.width), snap(place.y, cell.height)};
}

std::unique_ptr<Gesture> pressObjectTool(Workspace& workspace, const Pointer& pointer) {
  if (auto drag = pressPolygonPoint(workspace, pointer)) return drag;
  if (workspace.tool == Tool::polygon) {
    if (prepareLayer(workspace, maps::LayerKind::objects)) addPolygonPoint(workspace, pointer);
    return nullptr;
  }
  if (const auto handle = handleAt(workspace, pointer.place)) {
    return std::make_unique<ResizeDrag>(workspace, pointer, *handle);
  }
  if (workspace.tool == Tool::select || isOnSelection(workspace, pointer.place)) {
    return pressSelect(workspace, pointer);
  }
  if (!prepareLayer(workspace, maps::LayerKind::objects)) return nullptr;
  return std::make_unique<CreateDrag>(workspace, pointer);
}

void hoverObjectTool(Workspace& workspace, const Overlay& overlay, const Pointer& pointer) {
  if (isOnPolygonPoint(workspace, pointer)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  } else if (workspace.tool == Tool::polygon) {
    hoverPolygonTool(workspace, overlay, pointer);
  } else if (const auto handle = handleAt(workspace, pointer.place)) {
    ImGui::SetMouseCursor(handle->x == 0           ? ImGuiMouseCursor_ResizeNS
                          : handle->y == 0         ? ImGuiMouseCursor_ResizeEW
                          : handle->x == handle->y ? ImGuiMouseCursor_ResizeNWSE
                                                   : ImGuiMouseCursor_ResizeNESW);
  } else if (workspace.tool != Tool::select && !isOnSelection(workspace, pointer.place)) {
    previewObject(workspace, overlay, pointer, pointer);
  } else if (objectAt(workspace, pointer.place)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
}

}  // namespace candybar::editor
