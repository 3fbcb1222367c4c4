#include "launch/identity/unowned_data.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "rms/exported_saves.h"
#include "rms/record_database.h"
#include "suite/suite_files.h"

namespace candybar::identity {
namespace {

std::filesystem::path unownedSaves(const DataFolder& data, const SuiteId& id) {
  return data.savesFolder() / (id.keyOfName() + ".unowned-saves");
}

std::filesystem::path unownedSettings(const DataFolder& data, const SuiteId& id) {
  return data.savesFolder() / (id.keyOfName() + ".unowned-settings");
}

bool existedBefore(const Suite& suite, const std::filesystem::path& copy) {
  if (!isPresent(copy)) return false;
  // A JAR that lies in a ZIP is as old as that.
  std::filesystem::path file = absolute(suite.origin);
  while (!isPresent(file) && file.has_relative_path()) file = file.parent_path();
  return last_write_time(file) <= last_write_time(copy);
}

void putCopyAside(const DataFolder& data, const SuiteId& id) {
  if (isPresent(data.settingsFile(id))) {
    writeFile(unownedSettings(data, id), readFile(data.settingsFile(id)));
  }
  StoreSnapshot stores;
  try {
    stores = data.saves()->ownStores(id);
  } catch (const FileError&) {
    return;  // Damaged saves are reported when the game opens them.
  }
  if (stores.empty()) return;
  writeFile(unownedSaves(data, id), formatExportedSaves({id.vendor, id.name, std::move(stores)}));
}

void inherit(const DataFolder& data, const Suite& suite, const SuiteId& id) {
  if (existedBefore(suite, unownedSaves(data, id))) {
    data.saves()->replace(id, readExportedSaves(unownedSaves(data, id)).stores);
  }
  if (existedBefore(suite, unownedSettings(data, id))) {
    createFolder(data.settingsFile(id).parent_path());
    writeFile(data.settingsFile(id), readFile(unownedSettings(data, id)));
  }
}

}  // namespace

bool hasStoredData(const DataFolder& data, const std::string& key) {
  return isPresent(data.saves()->pathOf(key)) || isPresent(data.settingsFile({.assignedKey = key}));
}

std::string keyByWholeManifest(const Suite& suite) {
  const std::string manifest = suite.resources->read(manifestPath).value_or("");
  Properties main = parseManifest(manifest);
  Properties whole = parseManifestAsOneSection(manifest);
  SuiteId id = suite.id;
  if (id.vendor == main["MIDlet-Vendor"]) id.vendor = whole["MIDlet-Vendor"];
  if (id.name == main["MIDlet-Name"]) id.name = whole["MIDlet-Name"];
  return id.keyOfName();
}

bool mayInherit(const DataFolder& data, const Suite& suite, const SuiteId& id) {
  return !hasStoredData(data, id.key()) && (existedBefore(suite, unownedSaves(data, id)) ||
                                            existedBefore(suite, unownedSettings(data, id)));
}

void settleUnownedData(const DataFolder& data, const Suite& suite, const SuiteId& id) {
  if (mayInherit(data, suite, id)) return inherit(data, suite, id);
  // Data that were stored for a place had one owner.
  if (id.path.empty() && id.key() == id.keyOfName()) putCopyAside(data, id);
}

void deleteUnownedData(const DataFolder& data, const SuiteId& id) {
  deleteFile(unownedSaves(data, id));
  deleteFile(unownedSettings(data, id));
}

}  // namespace candybar::identity
