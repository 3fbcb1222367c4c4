#include "launch/java/layout/layout.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "launch/java/layout/property_file.h"
#include "suite/suite_files.h"

namespace candybar::java {
namespace {

// Links are not followed, since one could lead out of the project.
bool existsWithoutLinks(const std::filesystem::path& folder, const std::filesystem::path& path) {
  std::filesystem::path place = folder;
  return std::ranges::all_of(path.relative_path(), [&](const std::filesystem::path& name) {
    std::error_code ignored;
    const std::filesystem::file_status status = symlink_status(place /= name, ignored);
    return is_directory(status) || is_regular_file(status);
  });
}

// The Wireless Toolkit took res/ as it found it. An IDE may have been told about parts of it.
void addResourceFolder(Layout& layout) {
  const auto covers = [](const Layout::Root& root) {
    return root.path == "/" || (root.path + '/').starts_with("/res/");
  };
  if (existsWithoutLinks(layout.folder, "/res") && std::ranges::none_of(layout.roots, covers)) {
    layout.roots.push_back({.path = "/res", .hasSources = false});
  }
}

// MTJ's JAD has no extension, and a manifest's name may be in any letter case.
void addLooseAttributes(Layout& layout) {
  layout.attributes.merge(parseJad(layout.read("/Application Descriptor").value_or("")));
  for (const std::string place : {"/bin/", "/"}) {
    for (const std::filesystem::path& file : entriesOf(layout.hostPathOf(place))) {
      const std::string name = file.filename().string();
      if (!equalIgnoringCase(name, "MANIFEST.MF")) continue;
      layout.attributes.merge(parseManifest(layout.read(place + name).value_or("")));
    }
  }
}

}  // namespace

std::optional<std::string> Layout::read(std::string_view path) const {
  return FolderResources(folder).read(path);
}

std::filesystem::path Layout::hostPathOf(std::string_view path) const {
  return folder / std::filesystem::path(path).relative_path();
}

std::optional<std::string> Layout::locate(std::string_view reference) const {
  const auto isHere = [&](const std::optional<std::string>& path) {
    return path && existsWithoutLinks(folder, *path);
  };
  if (auto path = resolvePath(reference); isHere(path)) return path;
  const std::vector<std::string> names = itemsOf(reference, "/\\");
  if (names.empty() || names.back() == "..") return std::nullopt;
  // The last is where MTJ keeps its copy of each library.
  for (const char* place : {"/", "/lib/", "/libs/", "/.mtj.tmp/verified/libs/"}) {
    if (auto path = resolvePath(place + names.back()); isHere(path)) return path;
  }
  return std::nullopt;
}

std::optional<std::string> Layout::lastBuild() const {
  if (const char* plain = "/build/before-obfuscation.jar"; existsWithoutLinks(folder, plain)) {
    return plain;
  }
  for (const std::string place : {"/dist/", "/deployed/", "/bin/"}) {
    for (const std::filesystem::path& file : entriesOf(hostPathOf(place))) {
      std::string path = place + file.filename().string();
      if (hasExtension(file, ".jar") && existsWithoutLinks(folder, path)) return path;
    }
  }
  return std::nullopt;
}

void Layout::addToClassPath(std::string_view reference) {
  const std::optional<std::string> path = locate(reference);
  if (!path) {
    missingLibraries.emplace_back(reference);
  } else if (is_directory(hostPathOf(*path))) {
    roots.push_back({.path = *path, .hasSources = false});
  } else {
    libraries.push_back(*path);
  }
}

bool hasIdeFiles(const std::filesystem::path& folder) {
  return existsWithoutLinks(folder, netBeansFile) || existsWithoutLinks(folder, eclipseFile);
}

Layout readLayout(const std::filesystem::path& folder) {
  Layout layout(folder);
  const bool isOfNetBeans = existsWithoutLinks(folder, netBeansFile);
  layout.settingsPath = isOfNetBeans ? netBeansFile : toolkitFile;
  readNetBeansSettings(layout);
  if (!isOfNetBeans && existsWithoutLinks(folder, eclipseFile)) readEclipseProject(layout);
  if (std::ranges::none_of(layout.roots, &Layout::Root::hasSources)) {
    for (const char* path : {"/res", "/src"}) {
      if (existsWithoutLinks(folder, path) && is_directory(layout.hostPathOf(path))) {
        layout.roots.push_back({path});
      }
    }
  }
  addResourceFolder(layout);
  addLooseAttributes(layout);
  return layout;
}

}  // namespace candybar::java
