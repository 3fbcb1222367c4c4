#include "rms/record_database.h"

#include <set>

#include "rms/save_file.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

constexpr const char* saveExtension = ".db";

void createSavesFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) return;
  const bool full = error.value() == ENOSPC || error.value() == EDQUOT;
  throw StorageError(folder, "cannot keep saves here: " + error.message(),
                     full ? StorageError::Cause::full : StorageError::Cause::other);
}

}  // namespace

RecordDatabase::RecordDatabase(std::filesystem::path folder) : folder_(std::move(folder)) {}

RecordDatabase::~RecordDatabase() = default;

std::shared_ptr<RecordDatabase> RecordDatabase::temporary() {
  return std::shared_ptr<RecordDatabase>(new RecordDatabase({}));
}

std::shared_ptr<RecordDatabase> RecordDatabase::restore(const SuiteId& suite,
                                                        const StoreSnapshot& stores) {
  auto database = temporary();
  for (const StoreCopy& store : stores) {
    const bool isOwn = store.owner.empty();
    // A replay by another suite must not take that suite's shared stores for its own.
    if (store.owner == suite.key()) continue;
    database->findOrCreate(isOwn ? suite.key() : store.owner).restore(store);
  }
  return database;
}

// SQLite would read a relative path that starts with "file:" as a URI.
std::shared_ptr<RecordDatabase> RecordDatabase::inFolder(const std::filesystem::path& folder) {
  return std::shared_ptr<RecordDatabase>(new RecordDatabase(std::filesystem::absolute(folder)));
}

StoreSnapshot RecordDatabase::snapshot(const SuiteId& suite) {
  StoreSnapshot stores;
  if (SaveFile* own = find(suite.key())) own->copyTo(stores, "");

  std::set<std::string> others;
  for (const auto& [key, file] : files_) others.insert(key);
  for (const std::filesystem::path& file : entriesOf(folder_)) {
    if (file.extension() == saveExtension) others.insert(file.stem());
  }
  others.erase(suite.key());
  for (const std::string& key : others) {
    try {
      const auto open = files_.find(key);
      open != files_.end() ? open->second->copyTo(stores, key)
                           : SaveFile(pathOf(key)).copyTo(stores, key);
    } catch (const StorageError&) {
      continue;  // Another suite's damage is reported when that suite runs.
    }
  }
  return stores;
}

std::vector<StoreFacts> RecordDatabase::list(const SuiteId& suite) {
  SaveFile* file = find(suite.key());
  return file != nullptr ? file->list() : std::vector<StoreFacts>();
}

void RecordDatabase::erase(const SuiteId& suite) {
  files_.erase(suite.key());
  if (folder_.empty()) return;
  // SQLite discards a log that has no database, so stopping halfway is safe in this order.
  for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
    const std::string file = pathOf(suite.key()).string() + ending;
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) throw StorageError(file, "cannot delete: " + error.message());
  }
}

SaveFile* RecordDatabase::find(const std::string& key) {
  if (const auto open = files_.find(key); open != files_.end()) return open->second.get();
  if (folder_.empty()) return nullptr;
  std::error_code ignored;
  const auto type = std::filesystem::status(pathOf(key), ignored).type();
  return type == std::filesystem::file_type::not_found ? nullptr : &findOrCreate(key);
}

SaveFile& RecordDatabase::findOrCreate(const std::string& key) {
  if (!files_.contains(key)) {
    if (!folder_.empty()) createSavesFolder(folder_);
    const std::string file = folder_.empty() ? sqlite::Connection::inMemory : pathOf(key).string();
    files_.emplace(key, std::make_unique<SaveFile>(file));
  }
  return *files_.at(key);
}

std::filesystem::path RecordDatabase::pathOf(const std::string& key) const {
  return folder_ / (key + saveExtension);
}

}  // namespace candybar
