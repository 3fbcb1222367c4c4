#pragma once

#include "editor/workspace.h"
#include "map_edit/object_box.h"

namespace candybar::editor {

// Draws over the map, in the map's coordinates.
class Overlay {
public:
  Overlay(Workspace& workspace, ImDrawList& list)
      : workspace_(workspace), view_(workspace.view), list_(list) {}

  void line(maps::Vector from, maps::Vector to, ImU32 colour, float width = 1) const;
  void path(std::span<const maps::Vector> points, bool isClosed, ImU32 colour) const;

  // A tinted rectangle with an edge.
  void box(maps::Vector from, maps::Vector to, unsigned rgb) const;
  void cells(const Rect& area, unsigned rgb) const;
  void outline(const maps::PointSet& cells, unsigned rgb) const;

  // Previews what painting these cells of the current layer would put there.
  void previewStamp(const Rect& area, const maps::Stamp& stamp, Point origin) const;

  void previewClip(const maps::Clip& clip, Point corner) const;

  // Its sprite and its outline.
  void object(const maps::MapObject& object, const maps::PlacedLayer& layer, bool isSelected) const;
  void handle(maps::Vector place, float radius) const;

  // The grid, the objects and the phone's screen.
  void drawAll() const;

private:
  void fill(ImVec2 least, ImVec2 most, ImU32 colour) const;
  void label(ImVec2 bottomLeft, const std::string& text, ImU32 background) const;
  void shape(const maps::MapObject& object, const maps::ObjectBox& box, unsigned rgb,
             double opacity) const;
  void drawObjects() const;
  void drawHandles(const maps::MapObject& object, const maps::ObjectBox& box) const;
  void drawGrid() const;
  void drawScreen() const;

  Workspace& workspace_;
  const View& view_;
  ImDrawList& list_;
};

ImVec2 labelSize(const std::string& text);

// Where the sprite of the object's type is drawn on the map, once for each copy that the object
// stands for. Empty if it has no sprite, or is a tile.
std::vector<Rect> spritePlaces(const Workspace& workspace, const maps::MapObject& object,
                               const maps::ObjectBox& box);

// A polygon's or a polyline's points on the map, with the middle of each side between them.
std::vector<maps::Vector> pointHandles(const maps::MapObject& object, const maps::ObjectBox& box);

// The label by which the phone's screen is dragged, in the window.
Rect screenTab(const Workspace& workspace);

// The handles that resize an object. Each coordinate is -1, 0 or 1.
constexpr std::array<Point, 8> handles{
    {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

inline maps::Vector vectorOf(Point point) {
  return {1.0 * point.x, 1.0 * point.y};
}

// The bottom right one.
inline maps::Vector cornerOf(const Rect& rect) {
  return vectorOf({rect.x + rect.width, rect.y + rect.height});
}

}  // namespace candybar::editor
