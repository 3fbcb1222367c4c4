#include "cli/pack_maps.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/limits.h"
#include "base/phrases.h"
#include "cli/map_commands.h"
#include "launch/java/portable/portable.h"
#include "map/check.h"
#include "suite/ignore_file.h"
#include "suite/pack.h"

namespace candybar {
namespace {

// A game with a reader of its own may have maps that Candybar's would refuse.
bool loadsMaps(const Resources& files, const std::vector<std::string>& paths) {
  const auto namesClass = [&](const std::string& path) {
    return hasExtension(path, ".lua") &&
           files.read(path).value_or("").find(".Map") != std::string::npos;
  };
  return std::ranges::any_of(paths, namesClass) || java::usesMapClass(files);
}

}  // namespace

void checkMapsToPack(const Suite& suite) {
  const Resources& files = *suite.resources;
  const std::vector<std::string> paths = pathsToShip(files);
  if (!is_directory(suite.origin) || !loadsMaps(files, paths)) return;
  std::size_t failures = 0;
  for (const std::string& path : maps::mapsAmong(files, paths)) {
    Heap heap(limits::mapRenderBytes);
    maps::Problems problems;
    maps::checkMap({.heap = heap, .resources = files, .path = path, .isInSuite = true}, problems);
    printProblems(problems);
    if (problems.errors() > 0) ++failures;
  }
  if (failures == 0) return;
  throw FileError({suite.origin, 0,
                   fmt::format("the packed game could not load {}. A map's files must be in the "
                               "suite, and neither hidden nor ignored. If the game does not use a "
                               "map, list it in {}.",
                               counted(failures, "map"), IgnoreFile::name)});
}

}  // namespace candybar
