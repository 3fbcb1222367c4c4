#include "editor/workspace.h"

#include <fmt/core.h>

#include "base/text.h"
#include "suite/folder_resources.h"

namespace candybar::editor {
namespace {

// The layer that lies wholly filled behind those of the terrains, as a sea does behind its islands.
// Moving an area of it would only leave a hole. Gives noKey if there is none.
maps::Key backdropOf(const maps::Document& document) {
  const std::vector<maps::MapLayer>& layers = document.map().layers;
  const std::vector<maps::MapTerrain> terrains = maps::terrainsOf(document.map());
  if (layers.empty() || terrains.empty() || layers.front().kind != maps::LayerKind::tiles) {
    return maps::noKey;
  }
  const auto mayPaintIt = [&](const maps::MapTerrain& terrain) {
    return terrain.layerName().empty() ||
           equalIgnoringCase(terrain.layerName(), layers.front().name);
  };
  if (std::ranges::any_of(terrains, mayPaintIt)) return maps::noKey;
  const Rect all = document.bounds();
  for (int y = all.y; y < all.bottom(); ++y) {
    const std::vector<maps::Gid> row =
        document.cells(layers.front().key).read({all.x, y, all.width, 1});
    if (std::ranges::any_of(row, maps::isEmptyCell)) return maps::noKey;
  }
  return layers.front().key;
}

}  // namespace

Workspace::Workspace(Gui& owner, const HostWindow& window, GameLauncher& launcher,
                     std::unique_ptr<maps::MapFile> opened)
    : gui(owner), textures(window), launcher_(launcher) {
  adopt(std::move(opened));
  placeScreen();
  if (file->isModified()) say("Your changes are restored, and not yet saved.", palette::good);
}

void Workspace::adopt(std::unique_ptr<maps::MapFile> opened) {
  textures.clear();
  painter = std::make_unique<maps::Painter>(opened->document());
  types = std::make_unique<maps::ObjectTypes>(opened->document(), FolderResources("/"));
  file = std::move(opened);
  floating.reset();
  lifted_.reset();
  layersLeftOut = {backdropOf(document())};
  if (!types->failures().empty()) say(types->failures().front(), palette::warning);
  ++loads;
  checkDisk();
  selection.clear();

  const auto& tilesets = map().tilesets.entries();
  chooseTileset(tilesets.empty() ? 0 : tilesets.begin()->first);
  chooseLayer(layer);
  dropStaleSelection();
}

void Workspace::chooseTileset(maps::Gid first) {
  stamp = {};
  tileset = first;
  editsTileset &= first != 0;
  if (first == 0) return;
  const maps::Tileset& tiles = *map().tilesets.entries().at(first);
  const auto hasPicture = [](const auto& entry) { return entry.second.picture.image != nullptr; };
  const auto image = std::ranges::find_if(tiles.details, hasPicture);
  if (tiles.sheet != nullptr) stamp.gids = {first};
  if (image != tiles.details.end()) stamp.gids = {first + image->first};
}

// Around where the player starts, if the map says. Otherwise it is at the bottom, where floors lie
// and upward scrolling starts: in the middle of a tall map, and on the left of a wide one.
void Workspace::placeScreen() {
  Size size{240, 320};
  try {
    if (const auto game = maps::findGame(file->path())) size = screenOf(*game);
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): playing will report it.
  }
  const maps::Layout layout = document().layout();
  const Rect& all = layout.pixels;
  maps::Vector middle{all.x + (all.height > all.width ? all.width / 2.0 : 0), 1.0 * all.bottom()};
  for (const maps::PlacedLayer& placed : layout.layers) {
    for (const maps::MapObject& object : placed.layer->objects) {
      const bool isStart =
          object.name == "start" || object.type == "start" || object.type == "player";
      if (isStart) middle = maps::topLeft(object, placed);
    }
  }
  screen = Rect::of(size);
  centreScreenOn(middle);
}

void Workspace::centreScreenOn(maps::Vector middle) {
  const Rect all = document().layout().pixels;
  const auto along = [](double place, int length, int start, int room) {
    return std::max(std::min(static_cast<int>(place) - length / 2, start + room - length), start);
  };
  screen.x = along(middle.x, screen.width, all.x, all.width);
  screen.y = along(middle.y, screen.height, all.y, all.height);
}

std::optional<maps::PlacedLayer> Workspace::placedLayer() const {
  for (const maps::PlacedLayer& placed : maps::placeLayers(map())) {
    if (placed.layer->key == layer) return placed;
  }
  return std::nullopt;
}

// The one that was chosen last, or else the visible one at the front, or else any.
maps::Key Workspace::lastLayerOf(maps::LayerKind kind) const {
  const auto last = lastLayers_.find(kind);
  maps::Key found = maps::noKey;
  for (const maps::PlacedLayer& placed : maps::placeLayers(map())) {
    if (placed.layer->kind != kind) continue;
    if (last != lastLayers_.end() && last->second == placed.layer->key) return last->second;
    if (found == maps::noKey || placed.appearance.visible) found = placed.layer->key;
  }
  return found;
}

void Workspace::chooseLayer(maps::Key key) {
  if (key != layer) selection.clear();
  layer = key;
  wantsLayerShown = true;
  const maps::MapLayer* chosen = currentLayer();
  if (chosen == nullptr) return;
  lastLayers_[chosen->kind] = key;
  if (chosen->kind == maps::LayerKind::tiles && isForObjects(tool)) setTool(Tool::brush);
  if (chosen->kind == maps::LayerKind::objects && isForTiles(tool)) setTool(Tool::select);
}

void Workspace::chooseLayerByHand(maps::Key key) {
  chooseLayer(key);
  pastesOntoChosenLayer = true;
}

void Workspace::setTool(Tool chosen) {
  if (std::exchange(tool, chosen) != chosen) newPoints.clear();
  if (tool != Tool::area) lifted_.reset();
  if (shelf == Shelf::area) shelf = Shelf::objects;
  if (tool == Tool::area) shelf = Shelf::area;
  if (tool == Tool::typed) shelf = Shelf::types;
  if (isForTiles(tool) || tool == Tool::tileObject) shelf = Shelf::tiles;
  if (tool == Tool::terrain) shelf = Shelf::terrains;
}

void Workspace::chooseTool(Tool chosen) {
  setTool(chosen);
  floating.reset();
  if (tool == Tool::area) return select({});
  const maps::Key suited =
      lastLayerOf(isForTiles(tool) ? maps::LayerKind::tiles : maps::LayerKind::objects);
  if (suited != maps::noKey) chooseLayer(suited);
  if (tool != Tool::typed || currentType() == nullptr) return;
  const maps::MapObject& object = currentType()->object;
  const maps::Key home = maps::layerForType(map(), object.type, layer, types->spriteOf(object));
  if (home != layer) chooseLayer(home);
}

void Workspace::chooseStamp(maps::Stamp chosen) {
  stamp = std::move(chosen);
  const bool usesStamp = tool == Tool::rectangle || tool == Tool::fill || tool == Tool::tileObject;
  chooseTool(usesStamp ? tool : Tool::brush);
}

void Workspace::chooseTerrain(std::size_t index) {
  const auto isForPaths = [&] {
    return currentTerrain()->set->kind == maps::TerrainSet::Kind::edge;
  };
  const bool wasForPaths = isForPaths();
  terrain.index = index;
  terrain.erases = false;
  if (isForPaths() != wasForPaths) terrain.size = isForPaths() ? 1 : TerrainChoice().size;
  chooseTool(Tool::terrain);
}

void Workspace::chooseType(std::size_t index) {
  type = index;
  chooseTool(Tool::typed);
  select({});
}

const maps::ObjectType* Workspace::currentType() const {
  const std::vector<maps::ObjectType>& all = types->list();
  return all.empty() ? nullptr : &all[std::min(type, all.size() - 1)];
}

std::set<maps::Key> Workspace::layersOfArea() const {
  std::set<maps::Key> keys;
  for (const maps::PlacedLayer& placed : maps::placeLayers(map())) {
    const maps::Key key = placed.layer->key;
    if (placed.appearance.visible && !layersLeftOut.contains(key)) keys.insert(key);
  }
  return keys;
}

std::optional<maps::Area> Workspace::selectedArea() const {
  const Rect cells = map().infinite ? area : area.intersection(document().bounds());
  if (tool != Tool::area || cells.empty()) return std::nullopt;
  return maps::Area{cells, layersOfArea()};
}

maps::LiftedArea* Workspace::liftArea() {
  if (lifted_ && lifted_->isCurrent() && lifted_->area().layers == layersOfArea()) return &*lifted_;
  const auto selected = selectedArea();
  return selected ? &lifted_.emplace(document(), *selected) : nullptr;
}

void Workspace::selectArea(const Rect& cells) {
  area = cells;
  lifted_.reset();
}

std::optional<maps::MapTerrain> Workspace::currentTerrain() const {
  const std::vector<maps::MapTerrain> all = maps::terrainsOf(map());
  if (all.empty()) return std::nullopt;
  return all[std::min(terrain.index, all.size() - 1)];
}

void Workspace::requireLayer(maps::LayerKind kind) {
  const maps::Key found = lastLayerOf(kind);
  if (found != maps::noKey) return chooseLayer(found);
  if (kind == maps::LayerKind::objects) layer = maps::noKey;  // So that it goes in front of all.
  addLayer(kind);
}

void Workspace::addLayer(maps::LayerKind kind) {
  const std::vector<maps::PlacedLayer> layers = maps::placeLayers(map());
  std::string name(maps::nameOf(kind));
  const auto isTaken = [&](const maps::PlacedLayer& placed) { return placed.layer->name == name; };
  for (int number = 2; std::ranges::any_of(layers, isTaken); ++number) {
    name = fmt::format("{} {}", maps::nameOf(kind), number);
  }
  chooseLayer(document().addLayer(kind, name, layer));
}

void Workspace::select(std::vector<maps::Key> objects) {
  std::ranges::sort(objects);
  objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
  selection = std::move(objects);
  wantsObjectShown = !selection.empty();
  if (!selection.empty()) inspect(Subject::object);
}

void Workspace::inspect(Subject wanted, bool withName) {
  subject = wanted;
  wantsNameField = withName;
  gui.requestRedraw();
}

// Undo can take a tileset away.
void Workspace::dropStaleTiles() {
  if (std::exchange(checkedRevision_, document().revision()) == document().revision()) return;
  const maps::TilesetIndex& index = map().tilesets;
  const auto isStale = [&](const maps::Stamp& each) {
    return std::ranges::any_of(each.gids, [&](maps::Gid gid) {
      return !maps::isEmptyCell(gid) && !index.find(gid).exists();
    });
  };
  if (!index.entries().contains(tileset) || isStale(stamp)) {
    chooseTileset(index.entries().empty() ? 0 : index.entries().begin()->first);
  }
  if (floating && std::ranges::any_of(floating->layers, isStale, &maps::ClipLayer::tiles)) {
    floating.reset();
  }
}

void Workspace::dropStaleSelection() {
  dropStaleTiles();
  if (currentLayer() == nullptr) {
    const maps::Key tiles = lastLayerOf(maps::LayerKind::tiles);
    chooseLayer(tiles != maps::noKey || map().layers.empty() ? tiles : map().layers.back().key);
  }
  std::erase_if(selection, [&](maps::Key key) { return document().object(layer, key) == nullptr; });
}

void Workspace::say(std::string_view text, unsigned colour) {
  notice = displayText(text);
  noticeColour = colour;
}

void Workspace::tell(std::string heading, std::string text) {
  dialog = Dialog{std::move(heading), std::move(text), {{"OK", SDLK_RETURN}}};
}

std::string Workspace::displayText(std::string_view text) const {
  constexpr std::size_t longest = 500;
  return gui.displayText(text, longest);
}

void Workspace::later(std::function<void()> action) {
  pending_.push_back(std::move(action));
  gui.requestRedraw();
}

void Workspace::runPending() {
  for (const auto& action : std::exchange(pending_, {})) {
    action();
    dropStaleSelection();
  }
}

}  // namespace candybar::editor
