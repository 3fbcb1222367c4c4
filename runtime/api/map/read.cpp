#include "map/read.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "map/file_text.h"
#include "map/read_parts.h"

namespace candybar::maps {
namespace {

// Runs a reader, and turns whatever stops it into an error of the source's file.
void reportFailure(const Source& source, const std::function<void()>& read) {
  const auto fail = [&](int line, const std::string& message) {
    source.load().problems.add(Severity::error, {source.name(), line, message});
  };
  try {
    read();
  } catch (const Unreadable& fault) {
    fail(fault.line, fault.message);
  } catch (const Abandoned& fault) {
    fail(0, fault.message);
  } catch (const FileError& failure) {
    fail(0, failure.what());
  } catch (const std::filesystem::filesystem_error& failure) {
    fail(0, failure.what());
  } catch (const OutOfMemoryError&) {
    fail(0, outOfMemoryMessage(source.model().heap));
  }
}

// Goes on with the load of a map that is being edited. Nothing that failed is remembered, so that
// it can be mended and read again.
void readFurther(MapModel& map, const Resources& resources,
                 const std::function<void(const Source&)>& read) {
  Problems problems;
  Load load{resources, map, problems, {}, true, false, map.path, true};
  for (const Tileset& tileset : map.tilesetStore) {
    if (!tileset.path.empty() && !tileset.isBroken) load.tilesets[tileset.path] = &tileset;
  }
  const auto templates = map.templates;
  const Source source(load, map.path);
  reportFailure(source, [&] {
    read(source);
    for (const auto& [tileset, errors] : load.unusedTilesetErrors) {
      for (const Diagnostic& error : errors) problems.add(Severity::error, error);
    }
  });
  if (problems.errors() == 0) return;
  map.templates = templates;
  const auto first = std::ranges::find(problems.list(), Severity::error, &Problem::severity);
  throw FileError(first->diagnostic);
}

template <class Reader>
std::unique_ptr<MapModel> readWith(const Origin& origin, Problems& problems, Reader reader) {
  auto model = std::make_unique<MapModel>(origin.heap);
  Load load{origin.resources,    *model,          problems, origin.lender,
            origin.isForEditing, origin.isInSuite};
  load.mapPath = resolvePath(origin.path).value_or(origin.path);
  const Source source(load, load.mapPath);
  model->file = source.name();
  model->path = load.mapPath;

  reportFailure(source, [&] {
    auto bytes = origin.text ? origin.text : origin.resources.read(origin.path);
    if (!bytes) throw Unreadable{0, "no such file"};
    reader(source, textOfFile(std::move(*bytes)));
  });
  return problems.errors() == 0 ? std::move(model) : nullptr;
}

}  // namespace

// Tilesets and much else may end in .json too.
bool holdsMap(std::string_view bytes) {
  if (bytes.find("tilewidth") == std::string_view::npos) return false;
  try {
    const std::string text = textOfFile(std::string(bytes));
    const Element root = trim(text).starts_with('<') ? parseXml(text) : parseJson(text, "map");
    return root.name == "map" && root.attribute("tilewidth") != nullptr &&
           root.attribute("tilecount") == nullptr;
  } catch (const Unreadable&) {
    return false;
  }
}

std::vector<std::string> mapsAmong(const Resources& resources, std::vector<std::string> paths) {
  std::erase_if(paths, [&](const std::string& path) {
    return !hasExtension(path, ".tmx") && !hasExtension(path, ".tmj") &&
           !holdsMap(resources.read(path).value_or(""));
  });
  return paths;
}

std::string hostPathOf(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) throw UsageError(file.string() + ": no such file");
  if (!std::filesystem::is_regular_file(file)) throw UsageError(file.string() + ": not a file");
  const auto folder = std::filesystem::canonical(std::filesystem::absolute(file).parent_path());
  return (folder / file.filename()).generic_string();
}

std::unique_ptr<MapModel> readMap(const Origin& origin, Problems& problems) {
  return readWith(origin, problems, readTiledText);
}

std::unique_ptr<MapModel> readGrid(const Origin& origin, const GridOptions& options,
                                   Problems& problems) {
  return readWith(origin, problems, [&](const Source& source, std::string text) {
    readGridText(source, std::move(text), options);
  });
}

const Tileset& readFurtherTileset(MapModel& map, const Resources& resources,
                                  const std::string& path, std::optional<std::string> text) {
  const Tileset* tileset = nullptr;
  readFurther(map, resources, [&](const Source& source) {
    tileset = &externalTileset(source, {"source", path}, std::move(text));
  });
  return *tileset;
}

MapObject readFurtherTemplate(MapModel& map, const Resources& resources, const std::string& path) {
  const Element object{.name = "object", .attributes = {{"template", path}}};
  MapObject instance;
  readFurther(map, resources, [&](const Source& source) {
    instance = readObjects(source, {.children = {object}}).front();
  });
  return instance;
}

std::string outOfMemoryMessage(const Heap& heap) {
  return fmt::format("the map does not fit in what is left of the memory limit of {} MiB",
                     heap.limit() / limits::mebibyte);
}

}  // namespace candybar::maps
