#include "launch/open_suite.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "suite/folder_resources.h"

namespace candybar {
namespace {

namespace fs = std::filesystem;

// Of the files and folders in a folder, without hidden ones. Sorted.
std::vector<fs::path> entriesOf(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry.path());
  }
  std::ranges::sort(entries);
  return entries;
}

// In midlets/NAME, a suite also sees maps/NAME and assets/NAME, where Tiled expects them.
std::shared_ptr<FolderResources> resourcesOf(const fs::path& folder) {
  auto resources = std::make_shared<FolderResources>(folder);
  const fs::path real = fs::canonical(folder);
  if (real.parent_path().filename() != "midlets") return resources;
  for (const char* kind : {"maps", "assets"}) {
    const fs::path shared = fs::path(kind) / real.filename();
    const fs::path source = real.parent_path().parent_path() / shared;
    if (fs::is_directory(source)) resources->mount(("/" / shared).string(), source);
  }
  return resources;
}

std::optional<fs::path> onlyJadIn(const fs::path& folder) {
  std::vector<fs::path> jads = entriesOf(folder);
  std::erase_if(jads, [](const fs::path& file) { return !hasExtension(file, ".jad"); });
  if (jads.size() > 1) {
    throw FileError({folder.string(), 0,
                     fmt::format("has both {} and {}: name the one to run",
                                 jads[0].filename().string(), jads[1].filename().string())});
  }
  return jads.empty() ? std::nullopt : std::optional(jads.front());
}

Suite openFolder(const fs::path& folder, const std::optional<fs::path>& jad) {
  Suite suite{resourcesOf(folder), {}, folder};
  if (jad) {
    // Through the resources, so that a link cannot bring in a file from outside.
    suite.properties = parseJad(suite.resources->read(jad->filename().string()).value_or(""));
  }
  if (suite.midlets().empty() && !suite.resources->read("/main.lua")) {
    throw FileError(
        {folder.string(), 0, "is no suite: it has no main.lua, and no .jad with MIDlet-1"});
  }
  return suite;
}

Suite openPath(const fs::path& path) {
  if (fs::is_directory(path)) return openFolder(path, onlyJadIn(path));
  if (hasExtension(path, ".lua")) return {std::make_shared<FolderResources>(), {}, path};
  if (hasExtension(path, ".jad"))
    return openFolder(path.has_parent_path() ? path.parent_path() : ".", path);
  throw FileError({path.string(), 0, "is no suite: expected a folder, a .lua file or a .jad file"});
}

}  // namespace

Suite openSuite(const std::string& name) {
  std::error_code ignored;
  if (fs::exists(name, ignored)) return openPath(name);
  std::string names;
  for (const fs::path& folder : bundledSuites()) {
    if (equalIgnoringCase(folder.filename().string(), name)) return openPath(folder);
    names.append(names.empty() ? "" : ", ").append(folder.filename().string());
  }
  throw UsageError(
      fmt::format("{}: no such file, folder or suite (the bundled suites are: {})", name, names));
}

std::vector<fs::path> bundledSuites() {
  return entriesOf(installedDataFolder() / "midlets");
}

}  // namespace candybar
