#pragma once

#include <filesystem>
#include <map>
#include <memory>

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
  std::vector<StoreFacts> list(const SuiteId& suite);

  // Deletes the suite's file, even if it is damaged. No phone may be using this database.
  void erase(const SuiteId& suite);

  // Null if the suite with this key has never had a store.
  SaveFile* find(const std::string& key);
  SaveFile& findOrCreate(const std::string& key);

private:
  explicit RecordDatabase(std::filesystem::path folder);
  std::filesystem::path pathOf(const std::string& key) const;

  std::filesystem::path folder_;  // Empty if temporary.
  std::map<std::string, std::unique_ptr<SaveFile>> files_;
};

}  // namespace candybar
