#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "suite/suite.h"
#include "system/settings.h"

namespace candybar {

class RecordDatabase;

struct InstalledSuite {
  SuiteId id;
  std::string version;
  std::filesystem::path jar;
};

// Where a user's installed suites, settings and saves live. Nothing is created until something is
// stored, and a write that fails leaves what was there. Methods throw FileError.
class DataFolder {
public:
  // An empty path stands for the usual place: $XDG_DATA_HOME/candybar.
  explicit DataFolder(const std::filesystem::path& root = {});

  const std::filesystem::path& root() const { return root_; }

  SettingTexts settingsOf(const SuiteId& suite) const;

  // Keeps the suite's other settings. An empty value unsets one. Throws UsageError, and changes
  // nothing, if any name or value is wrong.
  void changeSettings(const SuiteId& suite, const SettingTexts& changes) const;

  void resetSettings(const SuiteId& suite) const;

  // The window's settings that hold for every suite which has no others. They change likewise.
  SettingTexts commonSettings() const;
  void changeCommonSettings(const SettingTexts& changes) const;

  // The user's own record stores.
  std::shared_ptr<RecordDatabase> saves() const;
  void resetSaves(const SuiteId& suite) const;

  // Sorted by name.
  std::vector<InstalledSuite> installed() const;

  bool isInstalled(const SuiteId& suite) const;

  // By its name, in any letter case if need be, or by its key. Throws UsageError if several fit.
  std::optional<InstalledSuite> findInstalled(std::string_view name) const;

  // Likewise, among the suites that were removed and have not been purged.
  std::optional<InstalledSuite> findRemoved(std::string_view name) const;

  // Replaces an installed suite of the same vendor and name. Neither touches saves or settings.
  InstalledSuite install(const Suite& suite) const;
  void remove(const SuiteId& suite) const;

  // Deletes the saves and settings of a suite that has been removed.
  void purge(const SuiteId& suite) const;

private:
  std::filesystem::path settingsFile(const SuiteId& suite) const;
  std::filesystem::path commonSettingsFile() const { return root_ / "settings" / "all.conf"; }
  std::filesystem::path suitesFolder() const { return root_ / "suites"; }
  std::filesystem::path removedFolder() const { return root_ / "removed"; }
  std::filesystem::path removedFile(const SuiteId& suite) const;

  std::filesystem::path root_;
};

}  // namespace candybar
