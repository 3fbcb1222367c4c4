#include "map/read.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/text.h"
#include "map/read_parts.h"

namespace candybar::maps {
namespace {

template <class Reader>
std::unique_ptr<MapModel> readWith(const Origin& origin, Problems& problems, Reader reader) {
  auto model = std::make_unique<MapModel>(origin.heap);
  Load load{origin.resources, *model, problems, origin.lender};
  const Source source(load, resolvePath(origin.path).value_or(origin.path));
  model->file = source.name();

  const std::size_t earlierErrors = problems.errors();
  try {
    const auto bytes = origin.text ? origin.text : origin.resources.read(origin.path);
    if (!bytes) throw Unreadable{0, "no such file"};
    reader(source, decodeTextFile(*bytes));
  } catch (const Unreadable& fault) {
    source.error(fault.line, fault.message);
  } catch (const FileError& failure) {
    source.error(0, failure.what());
  } catch (const OutOfMemoryError&) {
    source.error(0, outOfMemoryMessage(origin.heap));
  }
  return problems.errors() == earlierErrors ? std::move(model) : nullptr;
}

}  // namespace

std::unique_ptr<MapModel> readMap(const Origin& origin, Problems& problems) {
  return readWith(origin, problems, readTiledText);
}

std::unique_ptr<MapModel> readGrid(const Origin& origin, const GridOptions& options,
                                   Problems& problems) {
  return readWith(origin, problems, [&](const Source& source, std::string_view text) {
    readGridText(source, text, options);
  });
}

std::string outOfMemoryMessage(const Heap& heap) {
  return fmt::format("the map does not fit in what is left of the memory limit of {} MiB",
                     heap.limit() / limits::mebibyte);
}

}  // namespace candybar::maps
