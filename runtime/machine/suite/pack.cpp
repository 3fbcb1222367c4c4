#include "suite/pack.h"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <set>

#include "base/errors.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

struct PackedFile {
  std::string path;
  std::string content;
};

constexpr std::string_view testEnding = "_test.lua";

// Tests, earlier packs, and what editors and desktops leave behind.
constexpr std::string_view unshippedEndings[] = {
    testEnding,         ".jar", ".tiled-session", ".code-workspace",
    ".sublime-project", "~",    "/thumbs.db",     "/desktop.ini"};

FileError tooMuchToPack(const Suite& suite, std::size_t limit, std::string_view unit) {
  return FileError({suite.origin, 0, fmt::format("is over a JAR's limit of {} {}", limit, unit)});
}

// The manifest comes first, where streaming readers look for it.
std::vector<PackedFile> filesToPack(const Suite& suite) {
  Properties attributes = suite.properties;
  attributes.erase("MIDlet-Jar-URL");
  attributes.erase("MIDlet-Jar-Size");
  const std::vector<std::string> paths = pathsToShip(*suite.resources);
  const auto isClass = [](const std::string& path) { return path.ends_with(".class"); };
  if (std::filesystem::is_directory(suite.origin) && std::ranges::any_of(paths, isClass)) {
    attributes.emplace(packerAttribute, "Candybar");
  }
  std::vector<PackedFile> files{{std::string(manifestPath), formatManifest(attributes)}};
  if (isLoneScript(suite)) files.push_back({"/main.lua", readFile(suite.origin)});

  std::size_t total = 0;
  for (const std::string& path : paths) {
    auto content = suite.resources->read(path);
    if (!content) continue;
    total += content->size();
    if (total > limits::archiveBytes) {
      throw tooMuchToPack(suite, limits::archiveBytes / limits::mebibyte, "MiB unpacked");
    }
    files.push_back({path, std::move(*content)});
  }
  if (files.size() > limits::archiveEntries) {
    throw tooMuchToPack(suite, limits::archiveEntries, "files");
  }
  return files;
}

bool addToArchive(zip_t* archive, const PackedFile& file) {
  // Noon on 15 January 2000, a time that exists once in every zone: libzip goes by local time.
  constexpr zip_uint16_t dosTime = 12 << 11;
  constexpr zip_uint16_t dosDate = (20 << 9) | (1 << 5) | 15;
  constexpr zip_uint32_t mode = 0100644U << 16;  // A regular file, rw-r--r--.

  zip_source_t* source = zip_source_buffer(archive, file.content.data(), file.content.size(), 0);
  const zip_int64_t index = zip_file_add(archive, file.path.c_str() + 1, source, ZIP_FL_ENC_GUESS);
  if (index < 0) zip_source_free(source);
  // libzip's own level is the highest, which takes seconds over the cells of a large map.
  constexpr std::size_t largeFile = std::size_t{256} * 1024;
  constexpr zip_uint32_t quickLevel = 4;
  if (index >= 0 && file.content.size() > largeFile) {
    zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, quickLevel);
  }
  return index >= 0 && zip_file_set_dostime(archive, index, dosTime, dosDate, 0) == 0 &&
         zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode) == 0;
}

std::string contentOf(zip_source_t* source) {
  zip_stat_t status;
  zip_source_stat(source, &status);
  std::string bytes(status.size, 0);
  zip_source_open(source);
  zip_source_read(source, bytes.data(), bytes.size());
  zip_source_close(source);
  return bytes;
}

}  // namespace

std::vector<std::string> pathsToShip(const Resources& resources) {
  std::vector<std::string> paths = resources.list();
  std::set<std::string> goldenFolders;
  for (const std::string& path : paths) {
    if (path.ends_with(testEnding)) goldenFolders.insert(*resolvePath("golden", path) + "/");
  }
  std::erase_if(paths, [&](const std::string& path) {
    const std::string lower = toLowerAscii(path);
    const auto isEnding = [&](std::string_view ending) { return lower.ends_with(ending); };
    const auto isFolder = [&](const std::string& folder) { return path.starts_with(folder); };
    return path.find("/.") != std::string::npos || equalIgnoringCase(path, manifestPath) ||
           std::ranges::any_of(unshippedEndings, isEnding) ||
           std::ranges::any_of(goldenFolders, isFolder);
  });
  return paths;
}

std::string packSuite(const Suite& suite) {
  const std::vector<PackedFile> files = filesToPack(suite);
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
  if (archive == nullptr) throw std::bad_alloc();
  zip_source_keep(buffer.get());  // The archive frees one reference.

  const auto add = [&](const PackedFile& file) { return addToArchive(archive, file); };
  if (!std::ranges::all_of(files, add) || zip_close(archive) != 0) {
    const std::string cause = zip_strerror(archive);
    zip_discard(archive);
    throw FileError({suite.origin, 0, "cannot pack: " + cause});
  }
  std::string jar = contentOf(buffer.get());
  if (jar.size() > limits::fileBytes) {
    throw tooMuchToPack(suite, limits::fileBytes / limits::mebibyte, "MiB");
  }
  return jar;
}

}  // namespace candybar
