#include "rms/save_file.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <filesystem>
#include <limits>

#include "base/exceptions.h"
#include "base/geometry.h"
#include "base/limits.h"
#include "rms/schema.h"

namespace candybar {
namespace {

using Access = sqlite::Connection::Access;
using sqlite::Query;
using sqlite::Transaction;

// SQLite checks its own structure, but does not notice when a record's bytes are corrupted.
std::int64_t checksumOf(std::string_view data) {
  return XXH32(data.data(), data.size(), 0);
}

// Of a row that has every column of `stores`.
StoreFacts factsInRow(const Query& row) {
  const auto integer = [&](int column) { return static_cast<int>(row.number(column)); };
  return {.name = std::string(row.bytes(1)),
          .sharing = static_cast<Sharing>(integer(2)),
          .version = integer(3),
          .modified = row.number(4),
          .nextId = integer(5),
          .records = integer(6),
          .size = integer(7)};
}

// SQLite takes an empty file for a new database, and deletes the log beside it.
void refuseCutFile(const std::string& file) {
  constexpr std::uintmax_t smallestPage = 512;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error || size >= smallestPage) return;
  throw StorageError::damage(file, size == 0 ? "the file is empty" : "the file is too short");
}

std::unique_ptr<sqlite::Connection> openForWriting(const std::string& file) {
  refuseCutFile(file);
  auto connection = std::make_unique<sqlite::Connection>(file, Access::writing);
  adoptSaveFile(*connection);
  return connection;
}

}  // namespace

SaveFile::SaveFile(const std::string& file, Access access)
    : connection_(std::make_unique<sqlite::Connection>(file, access)),
      onlyReads_(access == Access::reading) {}

SaveFile::SaveFile() : SaveFile(sqlite::Connection::inMemory, Access::creating) {
  adoptSaveFile(*connection_);
}

SaveFile::SaveFile(const std::string& file) {
  try {
    connection_ = openForWriting(file);
  } catch (const StorageError& error) {
    using enum StorageError::Cause;
    if (error.cause() != full && error.cause() != readOnly) throw;
    *this = forReading(file);
  }
}

SaveFile SaveFile::forReading(const std::string& file) {
  refuseCutFile(file);
  SaveFile saves(file, Access::reading);
  if (!checkSaves(saves.connection())) throw StorageError::damage(file, "it has no tables");
  return saves;
}

void SaveFile::create(const std::string& file, const StoreSnapshot& stores) {
  SaveFile saves(file, Access::creating);
  saves.connection().runScript("PRAGMA journal_mode = MEMORY");
  createSaveTables(saves.connection());
  saves.restore(stores);
}

sqlite::Connection& SaveFile::writable() {
  if (connection_->hasLostFile()) {
    throw StorageError(connection_->file(),
                       "cannot save: this file was deleted or replaced while the game ran");
  }
  if (onlyReads_) connection_ = openForWriting(connection_->file());
  onlyReads_ = false;
  return *connection_;
}

std::optional<SaveFile::Store> SaveFile::find(std::string_view name) {
  Query query(*connection_, "SELECT id FROM stores WHERE name = ?", name);
  return query.step() ? std::optional(query.number(0)) : std::nullopt;
}

SaveFile::Store SaveFile::findOrCreate(std::string_view name, Sharing sharing, std::int64_t now) {
  Transaction transaction(writable(), Transaction::writing);
  if (const auto store = find(name)) return *store;
  if (connection_->run("SELECT stores FROM totals") >= limits::recordStores) {
    throw RecordStoreFullException(
        fmt::format("a suite may have {} record stores", limits::recordStores));
  }
  checkRoomFor(storeOverhead);
  const Store store = insertStore(
      {.name = std::string(name), .sharing = sharing, .modified = now, .size = storeOverhead});
  transaction.commit();
  return store;
}

bool SaveFile::erase(std::string_view name) {
  Transaction transaction(writable(), Transaction::writing);
  const auto store = find(name);
  if (store) connection_->run("DELETE FROM stores WHERE id = ?", *store);
  transaction.commit();
  return store.has_value();
}

std::vector<StoreFacts> SaveFile::list() {
  std::vector<StoreFacts> stores;
  for (Query query(*connection_, "SELECT * FROM stores ORDER BY id"); query.step();) {
    stores.push_back(factsInRow(query));
  }
  return stores;
}

int SaveFile::sizeAvailable() {
  constexpr auto quota = static_cast<std::int64_t>(limits::storeQuotaBytes);
  const std::int64_t used = connection_->run("SELECT size FROM totals");
  return static_cast<int>(quota - std::clamp<std::int64_t>(used, 0, quota));
}

StoreFacts SaveFile::factsOf(Store store) {
  Query query(*connection_, "SELECT * FROM stores WHERE id = ?", store);
  if (!query.step()) throw RecordStoreNotOpenException("another running copy deleted the store");
  return factsInRow(query);
}

void SaveFile::share(Store store, Sharing sharing) {
  factsOf(store);
  writable().run("UPDATE stores SET sharing = ? WHERE id = ?", static_cast<int>(sharing), store);
}

int SaveFile::add(Store store, std::string_view data, std::int64_t now) {
  Transaction transaction(writable(), Transaction::writing);
  StoreFacts facts = factsOf(store);
  if (facts.nextId == std::numeric_limits<int>::max()) {
    throw RecordStoreFullException("the store has used every record ID");
  }
  const int id = facts.nextId++;
  ++facts.records;
  noteChange(store, facts, std::ssize(data) + recordOverhead, now);
  insertRecord(store, id, data);
  transaction.commit();
  return id;
}

bool SaveFile::replace(Store store, int id, std::optional<std::string_view> data,
                       std::int64_t now) {
  Transaction transaction(writable(), Transaction::writing);
  StoreFacts facts = factsOf(store);
  const auto oldSize = sizeOf(store, id);
  if (!oldSize) return false;
  if (data) {
    noteChange(store, facts, std::ssize(*data) - *oldSize, now);
    connection_->run("UPDATE records SET checksum = ?, data = ? WHERE store = ? AND id = ?",
                     checksumOf(*data), sqlite::Blob{*data}, store, id);
  } else {
    --facts.records;
    noteChange(store, facts, -(*oldSize + recordOverhead), now);
    connection_->run("DELETE FROM records WHERE store = ? AND id = ?", store, id);
  }
  transaction.commit();
  return true;
}

std::optional<std::string> SaveFile::read(Store store, int id) {
  Query query(*connection_, "SELECT data, checksum FROM records WHERE store = ? AND id = ?", store,
              id);
  if (!query.step()) return std::nullopt;
  if (checksumOf(query.bytes(0)) != query.number(1)) {
    throw StorageError::damage(connection_->file(), fmt::format("record {} has changed", id));
  }
  return std::string(query.bytes(0));
}

std::optional<int> SaveFile::sizeOf(Store store, int id) {
  Query query(*connection_, "SELECT length(data) FROM records WHERE store = ? AND id = ?", store,
              id);
  return query.step() ? std::optional(static_cast<int>(query.number(0))) : std::nullopt;
}

void SaveFile::forEachId(Store store, const std::function<void(int id)>& visit) {
  Query query(*connection_, "SELECT id FROM records WHERE store = ? ORDER BY id", store);
  while (query.step()) visit(static_cast<int>(query.number(0)));
}

StoreCopy SaveFile::copyOf(Store store, const std::string& owner) {
  StoreCopy copy{owner, factsOf(store)};
  forEachId(store, [&](int id) { copy.records[id]; });
  for (auto& [id, data] : copy.records) data = read(store, id).value_or("");
  return copy;
}

void SaveFile::copyTo(StoreSnapshot& snapshot, const std::string& owner) {
  const Transaction transaction(*connection_, Transaction::reading);
  for (Query stores(*connection_, "SELECT id FROM stores WHERE sharing >= ? ORDER BY id",
                    static_cast<int>(owner.empty() ? Sharing::none : Sharing::read));
       stores.step();) {
    snapshot.push_back(copyOf(stores.number(0), owner));
  }
}

void SaveFile::restore(std::span<const StoreCopy> copies) {
  Transaction transaction(writable(), Transaction::writing);
  insertCopies(copies);
  transaction.commit();
}

void SaveFile::replaceAll(std::span<const StoreCopy> copies) {
  Transaction transaction(writable(), Transaction::writing);
  connection_->run("DELETE FROM stores");
  insertCopies(copies);
  transaction.commit();
}

void SaveFile::insertCopies(std::span<const StoreCopy> copies) {
  for (const StoreCopy& copy : copies) {
    StoreFacts facts = copy.facts;
    facts.records = static_cast<int>(copy.records.size());
    facts.size = storeOverhead;
    for (const auto& [id, data] : copy.records) {
      facts.size += static_cast<int>(data.size()) + recordOverhead;
    }
    const Store store = insertStore(facts);
    for (const auto& [id, data] : copy.records) insertRecord(store, id, data);
  }
}

SaveFile::Store SaveFile::insertStore(const StoreFacts& facts) {
  connection_->run("INSERT INTO stores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", facts.name,
                   static_cast<int>(facts.sharing), facts.version, facts.modified, facts.nextId,
                   facts.records, facts.size);
  return connection_->lastRowId();
}

void SaveFile::insertRecord(Store store, int id, std::string_view data) {
  connection_->run("INSERT INTO records VALUES (?, ?, ?, ?)", store, id, checksumOf(data),
                   sqlite::Blob{data});
}

void SaveFile::noteChange(Store store, const StoreFacts& facts, std::int64_t growth,
                          std::int64_t now) {
  checkRoomFor(growth);
  connection_->run(
      "UPDATE stores SET version = ?, modified = ?, next_id = ?, records = ?, size = ? "
      "WHERE id = ?",
      wrappingAdd(facts.version, 1), now, facts.nextId, facts.records, facts.size + growth, store);
}

void SaveFile::checkRoomFor(std::int64_t growth) {
  if (growth <= 0 || growth <= sizeAvailable()) return;
  throw RecordStoreFullException(fmt::format("a suite's record stores may hold {} MiB",
                                             limits::storeQuotaBytes / limits::mebibyte));
}

}  // namespace candybar
