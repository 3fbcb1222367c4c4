// Tiled keeps custom classes in a project file, and leaves their defaults out of a map.
#include <fmt/core.h>

#include <utility>

#include "base/files.h"
#include "base/limits.h"
#include "map/game_folder.h"
#include "map/read.h"
#include "map/read_parts.h"
#include "suite/suite_files.h"

namespace candybar::maps {
namespace {

using ProjectPaths = std::vector<std::filesystem::path>;

// Hidden files are never packed.
bool isProjectFile(const std::filesystem::path& file) {
  return hasExtension(file, ".tiled-project") && !file.filename().string().starts_with('.');
}

// The project files in the nearest folder above the map that has any.
template <class Lister>
ProjectPaths nearestProjects(std::filesystem::path folder, Lister filesIn) {
  ProjectPaths projects;
  while (projects.empty() && folder.has_relative_path()) {
    folder = folder.parent_path();
    std::ranges::copy_if(filesIn(folder), std::back_inserter(projects), isProjectFile);
  }
  return projects;
}

ProjectPaths projectsInSuite(const Load& load) {
  const std::vector<std::string> files = load.resources.list();
  return nearestProjects(load.mapPath, [&](const std::filesystem::path& folder) {
    ProjectPaths found;
    for (const std::string& file : files) {
      if (std::filesystem::path(file).parent_path() == folder) found.emplace_back(file);
    }
    return found;
  });
}

template <class MemberReader>
void addClasses(CustomClasses& classes, const Element& project, MemberReader readMembers) {
  for (const Element& type : project.children) {
    if (type.name != "propertytype" || type.get("type") != "class") continue;
    Properties members = readMembers(type);
    std::ranges::sort(members, {}, &Property::name);
    const auto shared = std::make_shared<const Properties>(std::move(members));
    for (const std::string_view use : {"object", "tile", "layer", "map", "property"}) {
      if (type.text.find(std::string(use) + ",") == type.text.npos) continue;
      classes.add(use, std::string(type.get("name")), shared);
    }
  }
}

// The items of an array of strings.
std::vector<std::string> wordsOf(const Source& source, const Element& owner,
                                 std::string_view name) {
  std::vector<std::string> words;
  if (const Element* list = owner.child(name)) {
    for (const Attribute& item : list->attributes) words.push_back(source.keep(item.value));
  }
  return words;
}

void readProject(const Source& source, const Element& project, CustomClasses& classes) {
  std::vector<std::string> folders = wordsOf(source, project, "folders");
  if (folders.empty()) folders = {"."};
  for (const std::string& folder : folders) {
    if (const auto path = source.resolve(folder)) source.model().projectFolders.push_back(*path);
  }
  for (const Element& type : project.children) {
    if (type.name != "propertytype" || type.get("type") != "enum") continue;
    classes.addEnum(source.keep(type.get("name")),
                    {wordsOf(source, type, "values"), type.get("storageType") == "int",
                     type.get("valuesAsFlags") == "true"});
  }
  // A default may set members of a later class, whose types must be known to read it.
  source.model().classes = classes;
  addClasses(source.model().classes, project, [&](const Element& type) {
    source.model().charge(sizeof(Property) + type.get("name").size());
    Properties members;
    for (const Element& list : type.children) {
      for (const Element& member : list.children) {
        members.push_back(describeProperty(source, member));
      }
    }
    return members;
  });
  addClasses(classes, project, [&](const Element& type) { return readProperties(source, type); });
}

void applyClass(const Source& source, Properties& properties, std::string_view use,
                const std::string& name, std::size_t depth = 0) {
  if (depth > limits::mapNesting) {
    throw Unreadable{0, fmt::format("its classes are nested deeper than the limit of {}: does {} "
                                    "contain itself?",
                                    limits::mapNesting, quote(name))};
  }
  if (!name.empty()) {
    inheritProperties(source, properties, classesOf(source.load()).membersOf(use, name));
  }
  for (Property& property : properties) {
    if (auto* members = std::get_if<Properties>(&property.value)) {
      applyClass(source, *members, "property", property.customType, depth + 1);
    }
  }
}

void applyToLayers(const Source& source, std::vector<MapLayer>& layers) {
  for (MapLayer& layer : layers) {
    applyClass(source, layer.properties, "layer", layer.type);
    for (MapObject& object : layer.objects) {
      applyClass(source, object.properties, "object", object.type);
    }
    applyToLayers(source, layer.layers);
  }
}

}  // namespace

// For a map that belongs to a game, the search stops at the game's root, as it does when the game
// loads the map.
ProjectPaths projectsOnHost(const std::string& map, Problems& problems) {
  ProjectPaths nearest = nearestProjects(map, entriesOf);
  const auto game = findGame(map);
  if (!game) return nearest;
  if (!nearest.empty() && nearest[0].string().starts_with((game->mapTop / "").string())) {
    return nearest;
  }
  ProjectPaths inRoot = entriesOf(game->root);
  std::erase_if(inRoot, std::not_fn(isProjectFile));
  if (inRoot.empty() && !nearest.empty()) {
    problems.add(Severity::warning,
                 {nameForUser(nearest[0]), 0,
                  fmt::format("the game cannot read this project, so its classes have no "
                              "defaults: move it into {}",
                              game->mapTop.string())});
  }
  return inRoot;
}

const CustomClasses& classesOf(Load& load) {
  if (std::exchange(load.hasReadProject, true)) return load.model.classes;
  // This may be called while a tileset's errors are being held back. Errors in the project file are
  // not the tileset's, so they are reported at once.
  auto held = std::exchange(load.heldErrors, std::nullopt);
  CustomClasses classes;
  for (const auto& path :
       load.isInSuite ? projectsInSuite(load) : projectsOnHost(load.mapPath, load.problems)) {
    const Source source(load, path.generic_string());
    auto bytes = load.resources.read(path.generic_string());
    if (!bytes) continue;
    source.countRead(bytes->size());
    if (const auto project = source.parseFile(std::move(*bytes), "project")) {
      readProject(source, *project, classes);
    }
  }
  load.heldErrors = std::move(held);
  return load.model.classes = std::move(classes);
}

void applyClassDefaults(const Source& source) {
  MapModel& map = source.model();
  applyClass(source, map.properties, "map", map.type);
  applyToLayers(source, map.layers);
  for (Tileset& tileset : map.tilesetStore) {
    for (auto& [id, tile] : tileset.details) applyClass(source, tile.properties, "tile", tile.type);
  }
}

}  // namespace candybar::maps
