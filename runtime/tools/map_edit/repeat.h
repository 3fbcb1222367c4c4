// How one object stands for several copies of its sprite, as a wave of enemies does. The project
// says so in the class that the sprite's property `repeat` names. See docs/map-editor.md.
#pragma once

#include "map/model.h"

namespace candybar::maps {

class Repeat {
public:
  // Nothing if the tile names no such class.
  static std::optional<Repeat> of(const Tile& sprite, const CustomClasses& classes);

  // Where each copy is, in pixels from the object's top left corner. There is at least one.
  std::vector<Vector> placesIn(const MapObject& object) const;

  // Gives a new object the most direct path along its longer side, and as many copies as fit there.
  void fill(MapObject& object) const;

private:
  using Path = std::vector<Vector>;  // In fractions of the object's size.

  const Property* propertyOf(const MapObject& object, const std::string& name) const;
  const Path& pathOf(const MapObject& object) const;
  void setProperty(MapObject& object, const std::string& name, const std::string& text) const;

  Properties defaults_;  // Of the objects' class.
  int spriteSide_ = 1;
  std::string countProperty_;
  std::string pathProperty_;
  std::map<std::string, Path> paths_;
};

}  // namespace candybar::maps
