// How a phone's record stores get into a keyframe, out of one, and back into the user's saves.

#include <algorithm>
#include <map>
#include <utility>

#include "base/fields.h"
#include "base/limits.h"
#include "rms/record_database.h"
#include "rms/record_stores.h"
#include "rms/save_file.h"

namespace candybar {
namespace {

// No store has this row, so a RecordStore with it acts as if another process had deleted its store.
constexpr SaveFile::Store deletedStore = -1;

// Each takes a database of its own.
constexpr std::size_t mostOwners = 256;

bool fitsLimits(const StoreSnapshot& stores) {
  struct Use {
    int stores = 0;
    std::size_t bytes = 0;
  };
  std::map<std::string_view, Use> uses;
  for (const StoreCopy& store : stores) {
    Use& use = uses[store.owner];
    use.bytes += SaveFile::storeOverhead;
    for (const auto& [id, data] : store.records) {
      use.bytes += SaveFile::recordOverhead + data.size();
    }
    if (++use.stores > limits::recordStores || use.bytes > limits::storeQuotaBytes) return false;
  }
  return uses.size() <= mostOwners;
}

}  // namespace

void RecordStores::listFields(Fields& fields) {
  StoreSnapshot stores = fields.isSaving() ? copyStores() : StoreSnapshot();
  std::vector<Opening> openings;
  openings.reserve(open_.size());
  for (const auto& [address, store] : open_) openings.push_back({store, store->openCount_});
  fields("stores", stores);
  fields("open", openings);
  fields("othersAskedFor", toldOf_);
  fields.unstored(machine_, suite_, nameForMidlet_, key_, database_, leftBehind_,
                  onOtherSuitesStore);
  fields.unstored(hasReported_, foundDiskFull_);  // They are about the host.
  if (fields.isLoading()) restore(stores, openings, fields);
}

void RecordStores::Opening::listFields(Fields& fields) {
  fields.notNull("store", store);
  fields.within("count", count, 1, INT64_MAX / 2);
}

StoreSnapshot RecordStores::copyStores() const {
  StoreSnapshot stores = database_->ownStores(suite_);
  for (const auto& [address, store] : open_) {
    if (address.owner == key_ || store->file_->find(address.name) != store->row_) continue;
    stores.push_back(store->file_->copyOf(store->row_, address.owner));
  }
  return stores;
}

void RecordStores::restore(const StoreSnapshot& stores, const std::vector<Opening>& openings,
                           Fields& fields) {
  fields.require(fitsLimits(stores), "the record stores are too large");
  release();
  try {
    database_ = RecordDatabase::restore(suite_, stores);
    for (const auto& [store, count] : openings) {
      fields.require(open_.emplace(store->address_, store).second, "a record store is open twice");
      SaveFile* file = database_->find(store->address_.owner);
      store->file_ = file != nullptr ? file : &database_->findOrCreate(key_);
      store->row_ =
          file != nullptr ? file->find(store->address_.name).value_or(deletedStore) : deletedStore;
      store->openCount_ = count;
    }
  } catch (const StorageError& error) {
    fields.refuse("the record stores are damaged: " + error.problem());
  }
}

void RecordStores::moveTo(std::shared_ptr<RecordDatabase> database) {
  if (database == database_) return;
  const StoreSnapshot own = database_->ownStores(suite_);
  SaveFile* ownFile = own.empty() ? database->find(key_) : &database->findOrCreate(key_);

  // Whatever can fail for another suite's sake comes before the one change.
  std::vector<std::pair<RecordStore*, SaveFile*>> moves;
  for (const auto& [address, store] : open_) {
    try {
      SaveFile* file =
          address.owner == key_ ? ownFile : database->findSharing(address.owner, address.name);
      if (file != nullptr) moves.emplace_back(store.get(), file);
    } catch (const StorageError&) {
      continue;  // Another suite's damage is reported when that suite runs.
    }
  }
  if (ownFile != nullptr) ownFile->replaceAll(own);

  leftBehind_.push_back(std::exchange(database_, std::move(database)));
  for (const auto& [store, file] : moves) {
    store->row_ = file->find(store->address_.name).value_or(deletedStore);
    store->file_ = file;
  }
  if (moves.size() == open_.size()) leftBehind_.clear();
}

}  // namespace candybar
