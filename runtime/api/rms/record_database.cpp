#include "rms/record_database.h"

#include "host/folder_lock.h"
#include "rms/save_file.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

constexpr const char* saveExtension = ".db";

StorageError cannotKeepSaves(const std::filesystem::path& folder, const std::error_code& error) {
  const bool full = error.value() == ENOSPC || error.value() == EDQUOT;
  return {folder.string(), "cannot keep saves here: " + error.message(),
          full ? StorageError::Cause::full : StorageError::Cause::other};
}

void createSavesFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw cannotKeepSaves(folder, error);
}

void deleteSaveFiles(const std::filesystem::path& database,
                     std::initializer_list<const char*> endings) {
  for (const char* ending : endings) {
    std::error_code error;
    const std::string file = database.string() + ending;
    std::filesystem::remove(file, error);
    if (error) throw StorageError(file, "cannot delete: " + error.message());
  }
}

bool shares(SaveFile* file, const std::string& store) {
  const auto found = file != nullptr ? file->find(store) : std::nullopt;
  return found && file->factsOf(*found).sharing != Sharing::none;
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
    // Leave out the stores that this suite owns. Otherwise, when a recording is replayed by the
    // suite that shared them, they would be taken for its own.
    if (store.owner == suite.key()) continue;
    database->findOrCreate(isOwn ? suite.key() : store.owner).restore({&store, 1});
  }
  return database;
}

// SQLite would read a relative path that starts with "file:" as a URI.
std::shared_ptr<RecordDatabase> RecordDatabase::inFolder(const std::filesystem::path& folder) {
  return std::shared_ptr<RecordDatabase>(new RecordDatabase(std::filesystem::absolute(folder)));
}

StoreSnapshot RecordDatabase::snapshot(const SuiteId& suite) {
  StoreSnapshot stores = ownStores(suite);
  for (const std::string& key : keys()) {
    if (key == suite.key()) continue;
    try {
      const auto open = files_.find(key);
      open != files_.end() ? open->second->copyTo(stores, key)
                           : SaveFile(pathOf(key).string()).copyTo(stores, key);
    } catch (const StorageError&) {
      continue;  // Another suite's damage is reported when that suite runs.
    }
  }
  return stores;
}

StoreSnapshot RecordDatabase::ownStores(const SuiteId& suite) {
  StoreSnapshot stores;
  if (SaveFile* own = find(suite.key())) own->copyTo(stores, "");
  return stores;
}

std::vector<StoreFacts> RecordDatabase::list(const SuiteId& suite) {
  SaveFile* file = find(suite.key());
  return file != nullptr ? file->list() : std::vector<StoreFacts>();
}

void RecordDatabase::erase(const SuiteId& suite) {
  requireIdle(suite);
  // The database is deleted first. SQLite discards a log that has no database, so a crash in
  // between does no harm.
  deleteSaveFiles(pathOf(suite.key()), {"", "-wal", "-shm", "-journal"});
}

void RecordDatabase::replace(const SuiteId& suite, const StoreSnapshot& stores) {
  requireIdle(suite);
  createSavesFolder(folder_);
  const FolderLock lock(folder_);
  writeFileOf(suite.key(), stores);
}

// Each connection holds a shared lock on its file for as long as it lasts.
void RecordDatabase::requireIdle(const SuiteId& suite) {
  files_.erase(suite.key());
  try {
    sqlite::Connection(pathOf(suite.key()).string(), sqlite::Connection::Access::writing)
        .runScript("PRAGMA busy_timeout = 300; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
  } catch (const StorageError& error) {
    if (error.cause() != StorageError::Cause::busy) return;
    throw StorageError(pathOf(suite.key()).string(),
                       "the game that uses these saves is running: close it first", error.cause());
  }
}

std::string RecordDatabase::keySharing(const SuiteId& name, const std::string& store) {
  std::string first = name.keyOfName();
  for (const std::string& key : keys()) {
    if (key.starts_with(first) && shares(find(key), store)) return key;
  }
  return first;
}

SaveFile* RecordDatabase::findSharing(const std::string& key, const std::string& store) {
  return keys().contains(key) && shares(find(key), store) ? find(key) : nullptr;
}

SaveFile* RecordDatabase::find(const std::string& key) {
  if (const auto open = files_.find(key); open != files_.end()) return open->second.get();
  return hasFile(key) ? &findOrCreate(key) : nullptr;
}

SaveFile& RecordDatabase::findOrCreate(const std::string& key) {
  if (const auto open = files_.find(key); open != files_.end()) return *open->second;
  if (!folder_.empty() && !hasFile(key)) {
    createSavesFolder(folder_);
    const FolderLock lock(folder_);
    if (!hasFile(key)) writeFileOf(key, {});
  }
  auto file = folder_.empty() ? std::make_unique<SaveFile>()
                              : std::make_unique<SaveFile>(pathOf(key).string());
  return *files_.emplace(key, std::move(file)).first->second;
}

std::set<std::string> RecordDatabase::keys() const {
  std::set<std::string> all;
  for (const auto& [key, file] : files_) all.insert(key);
  for (const std::filesystem::path& file : entriesOf(folder_)) {
    if (file.extension() == saveExtension) all.insert(file.stem().string());
  }
  return all;
}

bool RecordDatabase::hasFile(const std::string& key) const {
  std::error_code ignored;
  return !folder_.empty() && std::filesystem::status(pathOf(key), ignored).type() !=
                                 std::filesystem::file_type::not_found;
}

// The file is created in one step, so an empty file always means damage. The caller must hold the
// folder's lock.
void RecordDatabase::writeFileOf(const std::string& key, const StoreSnapshot& stores) const {
  const std::filesystem::path draft = folder_ / ".draft";
  std::error_code error;
  std::filesystem::remove(draft, error);
  try {
    SaveFile::create(draft.string(), stores);
    // SQLite would apply a leftover log to the new file.
    deleteSaveFiles(pathOf(key), {"-wal", "-shm", "-journal"});
  } catch (const StorageError& failure) {
    std::filesystem::remove(draft, error);
    throw StorageError(pathOf(key).string(), failure.problem(), failure.cause());
  }
  std::filesystem::rename(draft, pathOf(key), error);
  if (error) throw cannotKeepSaves(folder_, error);
}

std::filesystem::path RecordDatabase::pathOf(const std::string& key) const {
  return folder_ / (key + saveExtension);
}

}  // namespace candybar
