#include "rms/record_stores.h"

#include <fmt/core.h>

#include <utility>

#include "rms/record_database.h"
#include "rms/save_file.h"

namespace candybar {
namespace {

std::string checkStoreName(TextView name) {
  if (name.empty() || name.size() > RecordStores::longestName) {
    throw IllegalArgumentException(
        fmt::format("a record store's name has 1 to {} characters, not {}",
                    RecordStores::longestName, name.size()));
  }
  return toUtf8(name);
}

RecordStoreNotFoundException noSuchStore(std::string_view name) {
  return RecordStoreNotFoundException(fmt::format("there is no record store '{}'", name));
}

}  // namespace

RecordStores::RecordStores(Machine& machine, const Suite& suite,
                           std::shared_ptr<RecordDatabase> database)
    : machine_(machine),
      suite_(suite.id),
      nameForMidlet_{suite.property("MIDlet-Vendor").value_or(suite.id.vendor),
                     suite.property("MIDlet-Name").value_or(suite.id.name)},
      key_(suite.id.key()),
      database_(database ? std::move(database) : RecordDatabase::temporary()) {}

Ref<RecordStore> RecordStores::openRecordStore(TextView name, bool createIfNecessary) {
  return openRecordStoreWithMode(name, createIfNecessary, RecordStore::AUTHMODE_PRIVATE, false);
}

Ref<RecordStore> RecordStores::openRecordStoreWithMode(TextView name, bool createIfNecessary,
                                                       int authmode, bool writable) {
  const RecordStore::Address address{key_, checkStoreName(name)};
  if (!createIfNecessary) return open(address, nullptr);
  return open(address, [=] { return RecordStore::sharingOf(authmode, writable); });
}

Ref<RecordStore> RecordStores::openSharedRecordStore(TextView name, TextView vendorName,
                                                     TextView suiteName) {
  const SuiteId owner{toUtf8(vendorName), toUtf8(suiteName)};
  const std::string store = checkStoreName(name);
  if (owner == nameForMidlet_) return open({key_, store}, nullptr);
  return open({access([&] { return database_->keySharing(owner, store); }), store}, nullptr);
}

void RecordStores::deleteRecordStore(TextView name) {
  const std::string text = toUtf8(name);
  if (isOpen(text)) throw RecordStoreException(fmt::format("the record store '{}' is open", text));
  const bool existed = access([&] {
    SaveFile* file = database_->find(key_);
    return file != nullptr && file->erase(text);
  });
  if (!existed) throw noSuchStore(text);
  machine_.scheduler.charge(cost::poll);
}

std::vector<Text> RecordStores::listRecordStores() {
  std::vector<Text> names;
  try {
    for (const StoreFacts& store : access([&] { return database_->list(suite_); })) {
      names.push_back(toUtf16(store.name));
    }
  } catch (const RecordStoreException&) {
    return {};  // MIDP lets this method throw nothing.
  }
  return names;
}

std::vector<StoreFacts> RecordStores::inspect() const {
  try {
    return database_->list(suite_);
  } catch (const StorageError&) {
    return {};
  }
}

void RecordStores::release() {
  while (!open_.empty()) open_.begin()->second->closeForGood();
}

Ref<RecordStore> RecordStores::open(const RecordStore::Address& address,
                                    const std::function<Sharing()>& sharingIfCreated) {
  if (const auto known = open_.find(address); known != open_.end()) {
    ++known->second->openCount_;
    return known->second;
  }
  Ref<RecordStore> opened = access([&]() -> Ref<RecordStore> {
    SaveFile* file = database_->find(address.owner);
    auto store = file != nullptr ? file->find(address.name) : std::nullopt;
    if (!store && !sharingIfCreated) throw noSuchStore(address.name);
    if (!store) {
      const Sharing sharing = sharingIfCreated();
      file = &database_->findOrCreate(key_);
      store = file->findOrCreate(address.name, sharing, machine_.dateAt(machine_.scheduler.now()));
    }
    if (address.owner != key_) admitToOtherSuitesStore(address, *file, *store);
    return new RecordStore(*this, address, file, *store);
  });
  open_.emplace(address, opened);
  return opened;
}

void RecordStores::admitToOtherSuitesStore(const RecordStore::Address& address, SaveFile& file,
                                           std::int64_t row) {
  const bool isPrivate = file.factsOf(row).sharing == Sharing::none;
  if (onOtherSuitesStore && toldOf_.insert(address).second) {
    onOtherSuitesStore(isPrivate ? StoreCopy{address.owner, {.name = address.name}}
                                 : file.copyOf(row, address.owner));
  }
  if (!isPrivate) return;
  throw SecurityException(fmt::format("'{}' is private to another suite", address.name));
}

void RecordStores::fail(const StorageError& error) {
  // Games swallow these exceptions, and the player must still learn that nothing is being saved.
  if (error.cause() == StorageError::Cause::full) {
    if (!std::exchange(foundDiskFull_, true)) machine_.journal.tell(&Observer::foundDiskFull);
    throw RecordStoreFullException("the disk is full");
  }
  if (!std::exchange(hasReported_, true)) machine_.journal.report({error.what()}, "RecordStore");
  // The message leaves out the host's paths, which a MIDlet must not learn.
  throw RecordStoreException("the record stores are damaged or cannot be reached");
}

}  // namespace candybar
