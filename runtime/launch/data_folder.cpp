#include "launch/data_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "launch/settings_file.h"
#include "launch/user_folder.h"
#include "rms/record_database.h"
#include "suite/archive_resources.h"
#include "suite/pack.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

namespace fs = std::filesystem;

void throwIfError(const std::error_code& error, const fs::path& path, std::string_view action) {
  if (error) throw FileError({path, 0, fmt::format("cannot {}: {}", action, error.message())});
}

void createFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  throwIfError(error, folder, "create this folder");
}

void deleteFile(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  throwIfError(error, file, "delete");
}

SettingTexts readSettings(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(file, ignored) ? parseSettingsFile(readFile(file), file) : SettingTexts();
}

void changeSettingsFile(const fs::path& file, std::string_view owner, const SettingTexts& changes) {
  SettingTexts settings = readSettings(file);
  for (const auto& [given, value] : changes) {
    const std::string name = toLowerAscii(trim(given));
    const auto setting = std::ranges::find(SettingInfo::all(), name, &SettingInfo::name);
    if (setting != SettingInfo::all().end() && trim(value).empty()) {
      settings.erase(name);
    } else {
      Settings parsed;
      parsed.set(name, value);
      settings[name] = setting->format(parsed);
    }
  }
  if (settings.empty()) return deleteFile(file);
  createFolder(file.parent_path());
  writeFile(file, formatSettingsFile(settings, owner));
}

// A hidden place where a suite's folder is built or taken apart, so that none is seen half done.
class DraftFolder {
public:
  explicit DraftFolder(const fs::path& parent)
      : path_(parent / fmt::format(".draft-{}", getpid())) {
    discard();
  }
  ~DraftFolder() { discard(); }
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;

  const fs::path& path() const { return path_; }

  // Takes the place of `folder` in one step.
  void replace(const fs::path& folder) const {
    const unsigned flags = fs::exists(folder) ? RENAME_EXCHANGE : 0;
    if (renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, folder.c_str(), flags) == 0) return;
    throwIfError({errno, std::generic_category()}, folder, "install here");
  }

private:
  void discard() const {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  fs::path path_;
};

// From its JAD alone, which holds all of its attributes.
InstalledSuite describeInstalled(std::string_view jad, const fs::path& jar) {
  Properties attributes = parseJad(jad);
  return {
      {attributes["MIDlet-Vendor"], attributes["MIDlet-Name"]}, attributes["MIDlet-Version"], jar};
}

std::optional<InstalledSuite> findAmong(const std::vector<InstalledSuite>& suites,
                                        std::string_view name) {
  std::vector<InstalledSuite> exact;
  std::vector<InstalledSuite> alike;
  for (const InstalledSuite& suite : suites) {
    if (suite.id.name == name || suite.id.key() == name) exact.push_back(suite);
    if (equalIgnoringCase(suite.id.name, name)) alike.push_back(suite);
  }
  const std::vector<InstalledSuite>& found = exact.empty() ? alike : exact;
  if (found.size() < 2) return found.empty() ? std::nullopt : std::optional(found.front());
  std::string message = fmt::format("{}: several suites have this name; use one of these:", name);
  for (const InstalledSuite& suite : found) {
    message += fmt::format("\n  {}  (by {})", suite.id.key(), suite.id.vendor);
  }
  throw UsageError(message);
}

}  // namespace

DataFolder::DataFolder(const fs::path& root)
    : root_(root.empty() ? userFolder("XDG_DATA_HOME", ".local/share") : root) {
  std::error_code ignored;
  if (fs::exists(root, ignored) && !fs::is_directory(root, ignored)) {
    throw UsageError(root.string() + ": not a folder");
  }
}

SettingTexts DataFolder::settingsOf(const SuiteId& suite) const {
  return readSettings(settingsFile(suite));
}

void DataFolder::changeSettings(const SuiteId& suite, const SettingTexts& changes) const {
  changeSettingsFile(settingsFile(suite), suite.name, changes);
}

void DataFolder::resetSettings(const SuiteId& suite) const {
  deleteFile(settingsFile(suite));
}

// No one phone suits every game.
SettingTexts DataFolder::commonSettings() const {
  return withoutEmulation(readSettings(commonSettingsFile()));
}

void DataFolder::changeCommonSettings(const SettingTexts& changes) const {
  changeSettingsFile(commonSettingsFile(), "all suites", changes);
}

std::shared_ptr<RecordDatabase> DataFolder::saves() const {
  return RecordDatabase::inFolder(root_ / "saves");
}

void DataFolder::resetSaves(const SuiteId& suite) const {
  saves()->erase(suite);
}

std::vector<InstalledSuite> DataFolder::installed() const {
  std::vector<InstalledSuite> suites;
  for (const fs::path& folder : entriesOf(suitesFolder())) {
    for (const fs::path& jad : entriesOf(folder)) {
      if (jad.extension() != ".jad") continue;
      suites.push_back(describeInstalled(readFile(jad), fs::path(jad).replace_extension(".jar")));
    }
  }
  std::ranges::stable_sort(suites, {},
                           [](const InstalledSuite& suite) { return toLowerAscii(suite.id.name); });
  return suites;
}

std::optional<InstalledSuite> DataFolder::findInstalled(std::string_view name) const {
  return findAmong(installed(), name);
}

std::optional<InstalledSuite> DataFolder::findRemoved(std::string_view name) const {
  std::vector<InstalledSuite> removed;
  for (const fs::path& jad : entriesOf(removedFolder())) {
    InstalledSuite suite = describeInstalled(readFile(jad), {});
    if (!fs::exists(suitesFolder() / suite.id.key())) removed.push_back(std::move(suite));
  }
  return findAmong(removed, name);
}

// A JAR keeps its bytes, which some games check, and its file's name, which often tells the phone
// that it was made for.
bool DataFolder::isInstalled(const SuiteId& suite) const {
  std::error_code ignored;
  return fs::exists(suitesFolder() / suite.key(), ignored);
}

InstalledSuite DataFolder::install(const Suite& suite) const {
  const auto* archive = dynamic_cast<const ArchiveResources*>(suite.resources.get());
  const std::string stem = archive != nullptr ? suite.origin.stem() : "suite";
  const std::string name = stem.starts_with('.') ? "suite" + stem : stem;
  const std::string jad = formatJad(suite.properties);
  InstalledSuite result = describeInstalled(jad, {});
  result.jar = suitesFolder() / result.id.key() / (name + ".jar");

  const DraftFolder draft(suitesFolder());
  createFolder(draft.path());
  writeFile(draft.path() / (name + ".jad"), jad);
  writeFile(draft.path() / (name + ".jar"),
            archive != nullptr ? std::string(archive->bytes()) : packSuite(suite));
  draft.replace(result.jar.parent_path());
  return result;
}

// Saves do not hold their suite's name, so a note does.
void DataFolder::remove(const SuiteId& suite) const {
  createFolder(removedFolder());
  writeFile(removedFile(suite),
            formatJad({{"MIDlet-Name", suite.name}, {"MIDlet-Vendor", suite.vendor}}));
  const DraftFolder bin(suitesFolder());
  std::error_code error;
  fs::rename(suitesFolder() / suite.key(), bin.path(), error);
  throwIfError(error, suitesFolder() / suite.key(), "remove");
}

void DataFolder::purge(const SuiteId& suite) const {
  resetSaves(suite);
  resetSettings(suite);
  deleteFile(removedFile(suite));
}

fs::path DataFolder::removedFile(const SuiteId& suite) const {
  return removedFolder() / (suite.key() + ".jad");
}

fs::path DataFolder::settingsFile(const SuiteId& suite) const {
  return root_ / "settings" / (suite.key() + ".conf");
}

}  // namespace candybar
