#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>

#include "rms/store_data.h"
#include "suite/suite_id.h"

namespace candybar {

class SaveFile;

// The record stores of every suite on a phone, with a file for each suite that has any. Nothing
// is opened until it is needed. Methods throw StorageError, which is a FileError.
class RecordDatabase {
public:
  // Starts empty and lives in memory. After a fork, each process has its own.
  static std::shared_ptr<RecordDatabase> temporary();

  // A temporary one in which `suite` finds exactly these stores.
  static std::shared_ptr<RecordDatabase> restore(const SuiteId& suite, const StoreSnapshot& stores);

  // Once it has been used, it must not be carried across a fork.
  static std::shared_ptr<RecordDatabase> inFolder(const std::filesystem::path& folder);

  ~RecordDatabase();

  // The suite's stores, and those that other suites share.
  StoreSnapshot snapshot(const SuiteId& suite);

  // The suite's own stores, oldest first.
  StoreSnapshot ownStores(const SuiteId& suite);
  std::vector<StoreFacts> list(const SuiteId& suite);

  // These two work even on a damaged file, and refuse while a running game has it open. No phone
  // may be using this database, which must be in a folder.
  void erase(const SuiteId& suite);
  void replace(const SuiteId& suite, const StoreSnapshot& stores);

  // Throws if a game in another process has the suite's file open.
  void requireIdle(const SuiteId& suite);

  // Finds the owner of a shared store. MIDP identifies a suite by its vendor and name, which
  // several builds may have in common. Returns the key of the first such build that shares the
  // store, or else the key made from the name alone.
  std::string keySharing(const SuiteId& name, const std::string& store);

  // The file of the suite with this key, if it shares that store. Any text may be given as a key.
  SaveFile* findSharing(const std::string& key, const std::string& store);

  // Null if the suite with this key has never had a store.
  SaveFile* find(const std::string& key);
  SaveFile& findOrCreate(const std::string& key);

  std::filesystem::path pathOf(const std::string& key) const;

private:
  explicit RecordDatabase(std::filesystem::path folder);

  std::set<std::string> keys() const;
  bool hasFile(const std::string& key) const;
  void writeFileOf(const std::string& key, const StoreSnapshot& stores) const;

  std::filesystem::path folder_;  // Empty if temporary.
  std::map<std::string, std::unique_ptr<SaveFile>> files_;
};

}  // namespace candybar
