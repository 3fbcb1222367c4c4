#pragma once

#include <functional>
#include <optional>
#include <span>

#include "rms/sqlite.h"
#include "rms/store_data.h"

namespace candybar {

// One suite's stores in one database. Each change is one transaction and nothing is cached, so
// any number of processes can share the file.
//
// What a MIDlet did wrong is MIDP's exception. What the host did wrong is a StorageError.
class SaveFile {
public:
  using Store = std::int64_t;

  // What a store and a record take of the quota, beside their data.
  static constexpr int storeOverhead = 128;
  static constexpr int recordOverhead = 32;

  // An empty one in memory.
  SaveFile();

  // The file must exist. On a full disk or in a read-only folder it can still be read, and each
  // change tries again to open it for writing.
  explicit SaveFile(const std::string& file);

  // Never writes to the file, or beside it.
  static SaveFile forReading(const std::string& file);

  // Makes a file with these stores, which must not be in use until this returns.
  static void create(const std::string& file, const StoreSnapshot& stores);

  // For tables that are not the stores'.
  sqlite::Connection& connection() { return *connection_; }

  std::optional<Store> find(std::string_view name);
  Store findOrCreate(std::string_view name, Sharing sharing, std::int64_t now);
  bool erase(std::string_view name);
  std::vector<StoreFacts> list();  // Oldest first.
  int sizeAvailable();

  // These throw RecordStoreNotOpenException if another process has deleted the store.
  StoreFacts factsOf(Store store);
  void share(Store store, Sharing sharing);
  int add(Store store, std::string_view data, std::int64_t now);

  // With no data, deletes the record. Returns false if there is none.
  bool replace(Store store, int id, std::optional<std::string_view> data, std::int64_t now);

  std::optional<std::string> read(Store store, int id);
  std::optional<int> sizeOf(Store store, int id);

  // In rising order. `visit` must not use this file.
  void forEachId(Store store, const std::function<void(int id)>& visit);

  StoreCopy copyOf(Store store, const std::string& owner);

  // With an owner, only the stores that others may read.
  void copyTo(StoreSnapshot& snapshot, const std::string& owner);
  void restore(std::span<const StoreCopy> copies);
  // Deletes every store and restores these, in one transaction.
  void replaceAll(std::span<const StoreCopy> copies);

private:
  SaveFile(const std::string& file, sqlite::Connection::Access access);

  sqlite::Connection& writable();
  void insertCopies(std::span<const StoreCopy> copies);
  Store insertStore(const StoreFacts& facts);
  void insertRecord(Store store, int id, std::string_view data);
  void noteChange(Store store, const StoreFacts& facts, std::int64_t growth, std::int64_t now);
  void checkRoomFor(std::int64_t growth);

  std::unique_ptr<sqlite::Connection> connection_;
  bool onlyReads_ = false;
};

}  // namespace candybar
