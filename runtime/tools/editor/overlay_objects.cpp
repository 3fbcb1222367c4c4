// The part of the overlay that draws objects and their labels.
#include <cmath>
#include <numbers>

#include "editor/overlay.h"

namespace candybar::editor {
namespace {

using maps::Vector;

// Each object layer has a colour of its own.
constexpr std::array<unsigned, 4> layerColours{0xC9A7FF, 0xFF7AD9, 0x5CE1E6, 0xFF7A7A};

std::vector<Vector> outlineOf(const maps::MapObject& object, const maps::ObjectBox& box) {
  std::vector<Vector> points;
  points.reserve(object.points.size());
  for (const Vector point : object.points) points.push_back(box.toMap(point));
  constexpr int sides = 40;
  for (int i = 0; object.shape == maps::Shape::ellipse && i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * i / sides;
    points.push_back(box.toMap(
        {object.size.x * (1 + std::cos(angle)) / 2, object.size.y * (1 + std::sin(angle)) / 2}));
  }
  if (points.empty()) std::ranges::copy(box.corners(), std::back_inserter(points));
  return points;
}

// An object that is in view.
struct ShownObject {
  const maps::MapObject* object;
  Rect inWindow;  // With its sprites.
  bool isSelected;
};

Rect windowRectOf(const View& view, const Rect& pixels) {
  constexpr int rim = 5;  // For its outline and handles.
  const ImVec2 least = view.toWindow(vectorOf(pixels.origin()));
  const ImVec2 most = view.toWindow(cornerOf(pixels));
  return {static_cast<int>(least.x) - rim, static_cast<int>(least.y) - rim,
          static_cast<int>(most.x - least.x) + 2 * rim,
          static_cast<int>(most.y - least.y) + 2 * rim};
}

// What a label must not cover, in the window.
struct Obstacle {
  Rect place;
  bool isOutline = false;  // A label may lie within an outline that is far larger than itself.
};

// Above the object, or else below or beside it, where the label covers nothing that is `taken`.
std::optional<Rect> placeForLabel(const Rect& object, Size size, const std::vector<Obstacle>& taken,
                                  const Rect& room) {
  const int x = object.x + (object.width - size.width) / 2;
  const int y = object.y + (object.height - size.height) / 2;
  for (const Point corner : {Point{x, object.y - size.height},
                             {x, object.y + object.height},
                             {object.x + object.width, y},
                             {object.x - size.width, y}}) {
    const Rect label = Rect::at(corner, size);
    const auto isCovered = [&](const Obstacle& other) {
      constexpr int farLarger = 20;
      return !other.place.intersection(label).empty() &&
             (!other.isOutline || other.place.size().area() < farLarger * size.area());
    };
    if (room.contains(label) && std::ranges::none_of(taken, isCovered)) return label;
  }
  return std::nullopt;
}

}  // namespace

// A single sprite is aligned in the object as its tileset aligns tile objects.
std::vector<Rect> spritePlaces(const Workspace& workspace, const maps::MapObject& object,
                               const maps::ObjectBox& box) {
  const maps::Tile sprite = workspace.types->spriteOf(object);
  if (object.tile.exists() || !sprite.exists()) return {};
  const Size size = sprite.picture().region.size();
  const Vector anchor = sprite.tileset->objectAnchor;
  const auto placeAt = [&](Vector at) {
    return Rect::at({static_cast<int>(std::lround(at.x - anchor.x * size.width)),
                     static_cast<int>(std::lround(at.y - anchor.y * size.height))},
                    size);
  };
  const maps::Repeat* repeat = workspace.types->repeatOf(object.type);
  if (repeat == nullptr) {
    return {placeAt(
        box.handleAt({static_cast<int>(2 * anchor.x) - 1, static_cast<int>(2 * anchor.y) - 1}))};
  }
  std::vector<Rect> places;
  for (const Vector copy : repeat->placesIn(object)) places.push_back(placeAt(box.toMap(copy)));
  return places;
}

std::vector<Vector> pointHandles(const maps::MapObject& object, const maps::ObjectBox& box) {
  std::vector<Vector> places;
  for (std::size_t i = 0; i < object.points.size(); ++i) {
    const Vector sum = object.points[i] + object.points[(i + 1) % object.points.size()];
    places.insert(places.end(), {box.toMap(object.points[i]), box.toMap({sum.x / 2, sum.y / 2})});
  }
  if (object.shape == maps::Shape::polyline && !places.empty()) places.pop_back();
  return places;
}

void Overlay::shape(const maps::MapObject& object, const maps::ObjectBox& box, unsigned rgb,
                    double opacity) const {
  const std::array<Vector, 4> corners = box.corners();
  for (const Rect& place : spritePlaces(workspace_, object, box)) {
    list_.AddImage(workspace_.textures.get(workspace_.types->spriteOf(object)),
                   view_.toWindow(vectorOf(place.origin())), view_.toWindow(cornerOf(place)),
                   {0, 0}, {1, 1}, guiColor(0xFFFFFF, static_cast<unsigned>(255 * opacity)));
  }
  if (corners[0] == corners[2]) {
    const ImVec2 at = view_.toWindow(corners[0]);
    const float radius = workspace_.types->spriteOf(object).exists() ? 2 : 3;
    const float rim = 2 * radius - 1;
    fill({at.x - rim, at.y - rim}, {at.x + rim, at.y + rim}, guiColor(0, 200));
    return fill({at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}, guiColor(rgb));
  }
  if (object.tile.exists()) {
    list_.AddImageQuad(workspace_.textures.get(object.tile), view_.toWindow(corners[0]),
                       view_.toWindow(corners[1]), view_.toWindow(corners[2]),
                       view_.toWindow(corners[3]), {0, 0}, {1, 0}, {1, 1}, {0, 1},
                       guiColor(0xFFFFFF, static_cast<unsigned>(255 * opacity)));
  } else if (object.shape == maps::Shape::rectangle && object.rotation == 0) {
    fill(view_.toWindow(corners[0]), view_.toWindow(corners[2]), guiColor(rgb, 36));
  } else if (object.shape == maps::Shape::text) {
    const ImVec2 at = view_.toWindow(corners[0]);
    list_.AddText({at.x + 4, at.y + 3}, guiColor(0xFFFFFF),
                  workspace_.displayText(object.text).c_str());
  }
  path(outlineOf(object, box), object.shape != maps::Shape::polyline,
       guiColor(rgb, object.visible ? 255 : 90));
}

void Overlay::object(const maps::MapObject& object, const maps::PlacedLayer& layer,
                     bool isSelected) const {
  const unsigned colour = layerColours[layer.layer->key % layerColours.size()];
  shape(object, {object, layer}, isSelected ? 0xFFFFFF : colour,
        layer.appearance.opacity * (object.visible ? 1 : 0.35));
}

void Overlay::drawHandles(const maps::MapObject& object, const maps::ObjectBox& box) const {
  const std::vector<Vector> points = pointHandles(object, box);
  for (std::size_t i = 0; i < points.size(); ++i) handle(points[i], i % 2 == 0 ? 4 : 2);
  if (!maps::hasSize(object)) return;
  for (const Point each : handles) handle(box.handleAt(each), 3);
}

void Overlay::drawObjects() const {
  std::vector<ShownObject> shown;
  std::vector<Obstacle> taken;
  for (const maps::PlacedLayer& placed : maps::placeLayers(workspace_.map())) {
    if (!placed.appearance.visible) continue;
    for (const maps::MapObject& each : placed.layer->objects) {
      const maps::ObjectBox box(each, placed);
      const std::vector<Rect> sprites = spritePlaces(workspace_, each, box);
      Rect whole = box.bounds();
      for (const Rect& sprite : sprites) whole = whole.united(sprite);
      const Rect inWindow = windowRectOf(view_, whole);
      if (inWindow.intersection(view_.area()).empty()) continue;
      taken.push_back({windowRectOf(view_, box.bounds()), !each.tile.exists()});
      for (const Rect& sprite : sprites) taken.push_back({windowRectOf(view_, sprite)});
      const bool isSelected = placed.layer->key == workspace_.layer &&
                              std::ranges::binary_search(workspace_.selection, each.key);
      object(each, placed, isSelected);
      if (isSelected && workspace_.selection.size() == 1) drawHandles(each, box);
      shown.push_back({&each, inWindow, isSelected});
    }
  }

  // Far out or in a crowd, labels would hide the map.
  constexpr std::size_t mostLabels = 300;
  if (!workspace_.showsLabels || shown.size() > mostLabels) return;
  std::ranges::partition(shown, &ShownObject::isSelected);
  for (const auto& [each, inWindow, isSelected] : shown) {
    const std::string text = workspace_.displayText(maps::labelOf(*each));
    if (text.empty() || (!isSelected && view_.zoom() < 1)) continue;
    const ImVec2 size = labelSize(text);
    const auto place = placeForLabel(inWindow, {static_cast<int>(size.x), static_cast<int>(size.y)},
                                     taken, view_.area());
    if (!place) continue;
    taken.push_back({*place});
    label({static_cast<float>(place->x), static_cast<float>(place->bottom())}, text,
          isSelected ? guiColor(palette::accent) : guiColor(palette::backdrop, 190));
  }
}

}  // namespace candybar::editor
