#include "player/library/index.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/phrases.h"
#include "base/text.h"
#include "base/text_encoding.h"
#include "launch/guess/region.h"
#include "launch/identity/registry.h"
#include "launch/open_suite.h"
#include "phone/phone.h"
#include "suite/suite_files.h"

namespace candybar::library {
namespace {

namespace fs = std::filesystem;

// The file is a heading and then these many fields for each build. Each ends in a zero byte.
constexpr std::size_t fieldsOfBuild = 11;

// A release that emulates differently may survey differently too.
std::string indexHeading() {
  return fmt::format("candybar index 1 {}", emulationVersion);
}

fs::path indexFileOf(const DataFolder& data) {
  return cacheFolderOf(data) / "index";
}

// `decoded` is by the suite's settings. Where those say nothing, its bytes may tell.
std::string shownAttribute(const std::string& bytes, const std::string& decoded) {
  const bool isByDefault = !isUtf8(bytes) && decoded == decodeAs(Settings().encoding, bytes).utf8;
  const auto encoding = isByDefault ? guess::encodingOf(bytes) : std::nullopt;
  return shownText(encoding ? decodeAs(*encoding, bytes).utf8 : decoded);
}

bool isPlainName(std::string_view name) {
  return !name.empty() && !name.starts_with('.') && name.find('/') == name.npos;
}

std::optional<Build> parseBuild(std::span<const std::string_view> fields) {
  const auto stamp = parseNumber<std::int64_t>(fields[6]);
  if (!stamp || !isPlainName(fields[0]) || !isPlainName(fields[5])) return std::nullopt;
  Build build{std::string(fields[0]),
              std::string(fields[1]),
              std::string(fields[2]),
              std::string(fields[3]),
              std::string(fields[4]),
              std::string(fields[5]),
              *stamp};
  const auto number = [&](std::size_t index) {
    return parseNumber<int>(fields[index]).value_or(0);
  };
  if (!fields[7].empty()) build.survey = {{number(7), number(8)}, number(9), number(10) == 1};
  return build;
}

std::optional<Build> describeInstalled(const DataFolder& data, const std::string& key,
                                       std::int64_t stamp) {
  try {
    const std::optional<InstalledSuite> suite = data.installedAs(key);
    if (!suite) return std::nullopt;
    return Build{key,
                 shownAttribute(suite->id.name, suite->name),
                 shownAttribute(suite->id.vendor, suite->vendor),
                 shownText(suite->version),
                 shownText(suite->firstMidlet),
                 suite->jar.filename().string(),
                 stamp};
  } catch (const std::runtime_error&) {
    return std::nullopt;  // Another process is removing it.
  }
}

std::string keyOfBundled(const DataFolder& data, const Suite& suite) {
  try {
    return identity::identify(data, suite).key();
  } catch (const FileError&) {
    return suite.id.key();  // Starting it reports the damaged file.
  }
}

}  // namespace

std::string shownText(std::string_view text) {
  constexpr std::size_t longest = 200;
  return inOneLine(trim(text).substr(0, longest));
}

fs::path Build::pathIn(const DataFolder& data) const {
  return isBundled ? fs::path(file) : data.suitesFolder() / key / file;
}

std::string Build::label() const {
  return isBundled ? "bundled" : file.substr(0, file.rfind('.'));
}

fs::path cacheFolderOf(const DataFolder& data) {
  return data.root() / "cache";
}

std::vector<Build> readIndex(const DataFolder& data) {
  std::string bytes;
  try {
    bytes = readFile(indexFileOf(data));
  } catch (const std::runtime_error&) {
    return {};
  }
  const std::vector<std::string_view> fields = split(bytes, '\0');
  if (fields.size() < 2 || fields.front() != indexHeading()) return {};
  std::vector<Build> builds;
  builds.reserve(fields.size() / fieldsOfBuild);
  for (std::size_t at = 1; at + fieldsOfBuild < fields.size(); at += fieldsOfBuild) {
    std::optional<Build> build = parseBuild(std::span(fields).subspan(at, fieldsOfBuild));
    if (!build || (!builds.empty() && build->key <= builds.back().key)) return {};
    builds.push_back(std::move(*build));
  }
  return builds;
}

void writeIndex(const DataFolder& data, const std::vector<Build>& builds) {
  std::string bytes;
  const auto add = [&](std::string_view field) { bytes.append(field).push_back('\0'); };
  add(indexHeading());
  for (const Build& build : builds) {
    for (const std::string* text : {&build.key, &build.name, &build.vendor, &build.version,
                                    &build.firstMidlet, &build.file}) {
      add(*text);
    }
    add(std::to_string(build.stamp));
    const auto [screen, missingApis, starts] = build.survey.value_or(Survey());
    for (const int number : {screen.width, screen.height, missingApis, starts ? 1 : 0}) {
      add(build.survey ? std::to_string(number) : "");
    }
  }
  try {
    if (builds.empty()) return deleteFile(indexFileOf(data));
    createFolder(cacheFolderOf(data));
    writeFile(indexFileOf(data), bytes);
  } catch (const FileError&) {
    return;
  }
}

std::vector<Build> scanInstalled(const DataFolder& data, const std::vector<Build>& known) {
  const fs::path folder = data.suitesFolder();
  std::vector<Build> builds;
  builds.reserve(known.size());
  for (const std::string& key : data.installedKeys()) {
    std::error_code ignored;
    const std::int64_t stamp = last_write_time(folder / key, ignored).time_since_epoch().count();
    const auto old = std::ranges::lower_bound(known, key, {}, &Build::key);
    if (old != known.end() && old->key == key && old->stamp == stamp) {
      builds.push_back(*old);
    } else if (std::optional<Build> build = describeInstalled(data, key, stamp)) {
      builds.push_back(std::move(*build));
    }
  }
  return builds;
}

void updateIndex(const DataFolder& data) {
  const std::vector<Build> known = readIndex(data);
  const std::vector<Build> builds = scanInstalled(data, known);
  if (builds != known) writeIndex(data, builds);
}

std::vector<Build> bundledBuilds(const DataFolder& data) {
  constexpr std::array<std::string_view, 2> leading{"shooter", "platformer"};
  std::vector<fs::path> folders = bundledSuites();
  std::ranges::stable_sort(folders, {}, [&](const fs::path& folder) {
    return std::ranges::find(leading, folder.filename().string());
  });
  std::vector<Build> builds;
  for (const fs::path& folder : folders) {
    const Suite suite = readSuite(folder);
    builds.push_back({.key = keyOfBundled(data, suite),
                      .name = suite.name(),
                      .vendor = suite.id.vendor,
                      .version = suite.property("MIDlet-Version").value_or(""),
                      .file = folder.string(),
                      .isBundled = true});
  }
  return builds;
}

}  // namespace candybar::library
