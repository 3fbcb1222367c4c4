// What can be placed on a map: the templates and classes of its Tiled project.
#pragma once

#include "map_edit/document.h"
#include "map_edit/repeat.h"

namespace candybar::maps {

struct ObjectType {
  std::string label;
  MapObject object;  // What is placed, but for its position.

  // Only a template says what shape and size its objects have.
  bool isTemplate() const { return !object.templatePath.empty(); }
};

// The object's name, or else its template's, or else its type.
std::string labelOf(const MapObject& object);

// The object layer that the property `layer` of the type's sprite names, or else the visible one
// that has most objects of the type. A tie, or having none, leaves the chosen one.
Key layerForType(const MapModel& map, const std::string& type, Key chosen, const Tile& sprite = {});

class ObjectTypes {
public:
  // Reads the templates and tilesets in the project's folders, on the host.
  ObjectTypes(Document& document, const Resources& resources);

  // Classes first, and then templates, each by name. A template that is named after its class
  // stands in for it. Without classes, the types that the map uses do.
  const std::vector<ObjectType>& list() const { return list_; }

  // The object's own tile, or else one in the project that has its type. It need not exist.
  Tile spriteOf(const MapObject& object) const;

  // Null unless objects of this type stand for several copies of their sprite.
  const Repeat* repeatOf(const std::string& type) const;

  // About the files that could not be read.
  const std::vector<std::string>& failures() const { return failures_; }

private:
  void addSprites(const Tileset& tileset);
  void readFile(Document& document, const Resources& resources, const std::string& path);

  std::set<std::string> names_;
  std::vector<ObjectType> list_;
  std::map<std::string, Tile> sprites_;
  std::map<std::string, Repeat> repeats_;
  std::vector<std::string> failures_;
};

}  // namespace candybar::maps
