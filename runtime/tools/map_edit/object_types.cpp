#include "map_edit/object_types.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "map/literals.h"
#include "suite/suite_files.h"

namespace candybar::maps {
namespace {

// A project may lie in a folder with much else, so the search is bounded.
void listProjectFiles(const std::filesystem::path& folder, int depth, int& entriesLeft,
                      std::set<std::string>& files) {
  constexpr int deepest = 6;
  for (const std::filesystem::path& entry : entriesOf(folder)) {
    if (--entriesLeft < 0) return;
    std::error_code ignored;
    if (is_regular_file(entry, ignored)) {
      files.insert(entry.generic_string());
    } else if (depth < deepest && !is_symlink(entry, ignored)) {
      listProjectFiles(entry, depth + 1, entriesLeft, files);
    }
  }
}

}  // namespace

std::string labelOf(const MapObject& object) {
  if (!object.name.empty()) return object.name;
  if (object.templatePath.empty()) return object.type;
  return std::filesystem::path(object.templatePath).stem().string();
}

Key layerForType(const MapModel& map, const std::string& type, Key chosen, const Tile& sprite) {
  const Property* home =
      sprite.exists() ? findProperty(sprite.details().properties, "layer") : nullptr;
  Key best = chosen;
  std::ptrdiff_t most = 0;
  for (const PlacedLayer& placed : placeLayers(map)) {
    if (home != nullptr && placed.layer->kind == LayerKind::objects &&
        equalIgnoringCase(placed.layer->name, home->text)) {
      return placed.layer->key;
    }
    if (!placed.appearance.visible) continue;
    const auto count = std::ranges::count(placed.layer->objects, type, &MapObject::type);
    if (count > most || (count == most && placed.layer->key == chosen)) {
      best = placed.layer->key;
      most = count;
    }
  }
  return best;
}

ObjectTypes::ObjectTypes(Document& document, const Resources& resources) {
  const MapModel& map = document.map();
  for (const std::string_view name : map.classes.namesFor("object")) names_.emplace(name);
  const bool hasClasses = !names_.empty();
  std::set<std::string> files;
  for (const PlacedLayer& placed : placeLayers(map)) {
    for (const MapObject& object : placed.layer->objects) {
      if (!hasClasses && !object.type.empty()) names_.insert(object.type);
      if (!object.templatePath.empty()) files.insert(object.templatePath);
    }
  }
  for (const auto& [first, tileset] : map.tilesets.entries()) addSprites(*tileset);
  int entriesLeft = 20'000;
  for (const std::string& folder : map.projectFolders) {
    listProjectFiles(folder, 0, entriesLeft, files);
  }
  for (const std::string& file : files) {
    try {
      readFile(document, resources, file);
    } catch (const FileError& error) {
      failures_.emplace_back(error.what());
    }
  }

  for (const auto& [name, sprite] : sprites_) {
    if (auto repeat = Repeat::of(sprite, map.classes)) repeats_.emplace(name, std::move(*repeat));
  }
  for (const std::string& name : names_) {
    if (std::ranges::count(list_, name, &ObjectType::label) == 0) {
      list_.push_back({name, {.type = name}});
    }
  }
  std::ranges::sort(list_, {}, [](const ObjectType& type) {
    return std::tuple(type.label != type.object.type, type.label, type.object.templatePath);
  });
}

void ObjectTypes::readFile(Document& document, const Resources& resources,
                           const std::string& path) {
  if (hasExtension(path, ".tx") || hasExtension(path, ".tj") ||
      document.map().templates.contains(path)) {
    list_.push_back(
        {std::filesystem::path(path).stem().string(), document.readTemplate(resources, path)});
  } else if (hasExtension(path, ".tsx") || hasExtension(path, ".tsj")) {
    // Reading a tileset decodes its images, so first see whether it could have a sprite.
    const std::string text = resources.read(path).value_or("");
    const auto isMentioned = [&](const std::string& name) {
      return !sprites_.contains(name) && text.find(jsonString(name)) != text.npos;
    };
    if (std::ranges::any_of(names_, isMentioned)) addSprites(document.readTileset(resources, path));
  }
}

void ObjectTypes::addSprites(const Tileset& tileset) {
  for (const auto& [id, details] : tileset.details) {
    const Tile tile{&tileset, id};
    if (!details.type.empty() && tile.exists()) sprites_.try_emplace(details.type, tile);
  }
}

const Repeat* ObjectTypes::repeatOf(const std::string& type) const {
  const auto found = repeats_.find(type);
  return found != repeats_.end() ? &found->second : nullptr;
}

Tile ObjectTypes::spriteOf(const MapObject& object) const {
  if (object.tile.exists()) return object.tile;
  const auto found = sprites_.find(object.type);
  return found != sprites_.end() ? found->second : Tile{};
}

}  // namespace candybar::maps
