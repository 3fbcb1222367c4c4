#include "rms/record_store.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/fields.h"
#include "rms/record_enumeration.h"
#include "rms/record_stores.h"
#include "rms/save_file.h"

namespace candybar {
namespace {

// Storing a byte counts as this many times the work of drawing one.
constexpr std::uint64_t workPerStoredByte = 32;

void checkByteRange(std::size_t arraySize, int offset, std::int64_t count) {
  if (offset >= 0 && count >= 0 && std::cmp_less_equal(offset + count, arraySize)) return;
  throw ArrayIndexOutOfBoundsException(
      fmt::format("{} bytes at offset {} do not fit an array of {}", count, offset, arraySize));
}

std::string_view bytesToStore(std::string_view data, int offset, int numBytes) {
  if (numBytes == 0) return {};
  checkByteRange(data.size(), offset, numBytes);
  return data.substr(offset, numBytes);
}

InvalidRecordIDException noSuchRecord(int recordId) {
  return InvalidRecordIDException(fmt::format("there is no record {}", recordId));
}

}  // namespace

RecordStore::RecordStore(RecordStores& stores, Address address, SaveFile* file, std::int64_t row)
    : Object(stores.machine_.heap, info),
      stores_(stores),
      address_(std::move(address)),
      file_(file),
      row_(row),
      listeners_(heap()) {}

void RecordStore::closeRecordStore() {
  checkOpen();
  if (--openCount_ == 0) closeForGood();
}

void RecordStore::setMode(int authmode, bool writable) {
  checkOpen();
  if (address_.owner != stores_.key_) throw SecurityException("the store is another suite's");
  stores_.access([&] { file_->share(row_, sharingOf(authmode, writable)); });
}

Text RecordStore::getName() const {
  checkOpen();
  return toUtf16(address_.name);
}

int RecordStore::getSizeAvailable() const {
  checkOpen();
  return stores_.access([&] { return file_->sizeAvailable(); });
}

int RecordStore::addRecord(std::string_view data, int offset, int numBytes) {
  checkWritable();
  const std::string_view bytes = bytesToStore(data, offset, numBytes);
  heap().noteWork(workPerStoredByte * bytes.size());
  const int recordId = stores_.access([&] { return file_->add(row_, bytes, date()); });
  announce(Change::added, recordId);
  return recordId;
}

void RecordStore::setRecord(int recordId, std::string_view data, int offset, int numBytes) {
  checkWritable();
  // Some games fill a new store this way.
  if (stores_.machine_.tolerates(Tolerance::setNextRecord) && recordId == getNextRecordID()) {
    addRecord(data, offset, numBytes);
    return;
  }
  replace(recordId, bytesToStore(data, offset, numBytes));
  announce(Change::changed, recordId);
}

void RecordStore::deleteRecord(int recordId) {
  checkWritable();
  replace(recordId, std::nullopt);
  announce(Change::deleted, recordId);
}

int RecordStore::getRecordSize(int recordId) const {
  checkOpen();
  const auto size = stores_.access([&] { return file_->sizeOf(row_, recordId); });
  if (!size) throw noSuchRecord(recordId);
  return *size;
}

std::optional<std::string> RecordStore::getRecord(int recordId) const {
  auto data = find(recordId);
  if (!data) throw noSuchRecord(recordId);
  takeTime();
  return data->empty() ? std::nullopt : std::move(data);
}

int RecordStore::getRecordInto(int recordId, std::span<char> buffer, int offset) const {
  const auto data = find(recordId);
  if (!data) throw noSuchRecord(recordId);
  checkByteRange(buffer.size(), offset, std::ssize(*data));
  std::ranges::copy(*data, buffer.begin() + offset);
  takeTime();
  return static_cast<int>(data->size());
}

Ref<RecordEnumeration> RecordStore::enumerateRecords(Ref<RecordFilter> filter,
                                                     Ref<RecordComparator> comparator,
                                                     bool keepUpdated) {
  checkOpen();
  Ref<RecordEnumeration> enumeration =
      new RecordEnumeration(this, std::move(filter), std::move(comparator));
  keepUpdated ? enumeration->keepUpdated(true) : enumeration->rebuild();
  return enumeration;
}

void RecordStore::addRecordListener(Ref<RecordListener> listener) {
  if (isOpen() && listener && std::ranges::find(listeners_, listener) == listeners_.end()) {
    listeners_.push_back(std::move(listener));
  }
}

void RecordStore::removeRecordListener(const RecordListener* listener) {
  std::erase(listeners_, listener);
}

Ref<RecordStore> RecordStore::createBlank(RecordStores& stores) {
  Ref<RecordStore> store = new RecordStore(stores, {}, nullptr, 0);
  store->openCount_ = 0;
  return store;
}

void RecordStore::listFields(Fields& fields) {
  fields.notNull("listeners", listeners_);
  if (fields.onlyFindsEdges()) return;
  // As in a StoreCopy, the suite's own stores have no owner, so that its key may change.
  Address address{address_.owner == stores_.key_ ? "" : address_.owner, address_.name};
  address.listFields(fields);
  if (fields.isLoading()) {
    address_ = {address.owner.empty() ? stores_.key_ : address.owner, address.name};
  }
  fields.unstored(file_, row_, openCount_);  // RecordStores opens it again.
  fields.unstored(enumerations_);            // Each adds itself.
}

void RecordStore::Address::listFields(Fields& fields) {
  fields("owner", owner);
  fields("name", name);
}

Sharing RecordStore::sharingOf(int authmode, bool writable) {
  if (authmode == AUTHMODE_PRIVATE) return Sharing::none;
  if (authmode == AUTHMODE_ANY) return writable ? Sharing::write : Sharing::read;
  throw IllegalArgumentException(
      fmt::format("{} is neither AUTHMODE_PRIVATE nor AUTHMODE_ANY", authmode));
}

void RecordStore::checkOpen() const {
  if (isOpen()) return;
  throw RecordStoreNotOpenException(fmt::format("the record store '{}' is closed", address_.name));
}

void RecordStore::checkWritable() const {
  checkOpen();
  if (address_.owner == stores_.key_ || facts().sharing == Sharing::write) return;
  throw SecurityException(fmt::format("only its own suite may change '{}'", address_.name));
}

void RecordStore::closeForGood() {
  const Ref<RecordStore> self = this;  // The list of open stores may hold the last reference.
  openCount_ = 0;
  listeners_.clear();
  stores_.open_.erase(address_);
}

StoreFacts RecordStore::facts() const {
  checkOpen();
  return stores_.access([&] { return file_->factsOf(row_); });
}

std::optional<std::string> RecordStore::find(int recordId) const {
  checkOpen();
  auto data = stores_.access([&] { return file_->read(row_, recordId); });
  if (data) heap().noteWork(workPerStoredByte * data->size());
  return data;
}

HeapVector<int> RecordStore::recordIds() const {
  HeapVector<int> ids(heap());
  stores_.access([&] { file_->forEachId(row_, [&](int id) { ids.push_back(id); }); });
  return ids;
}

void RecordStore::replace(int recordId, std::optional<std::string_view> data) {
  if (data) heap().noteWork(workPerStoredByte * data->size());
  if (!stores_.access([&] { return file_->replace(row_, recordId, data, date()); })) {
    throw noSuchRecord(recordId);
  }
}

// The lists are copied, since a collection or a listener may change them on the way.
void RecordStore::announce(Change change, int recordId) {
  static constexpr std::pair<const char*, void (RecordListener::*)(RecordStore&, int)> callbacks[] =
      {
          {"recordAdded", &RecordListener::recordAdded},
          {"recordChanged", &RecordListener::recordChanged},
          {"recordDeleted", &RecordListener::recordDeleted},
      };
  const auto callback = callbacks[static_cast<int>(change)];
  const Ref<RecordStore> self = this;
  const std::vector<Ref<RecordEnumeration>> watching(enumerations_.begin(), enumerations_.end());
  for (const Ref<RecordEnumeration>& enumeration : watching) {
    enumeration->noteChange(recordId, change == Change::deleted);
  }
  for (const Ref<RecordListener>& listener : HeapVector<Ref<RecordListener>>(listeners_)) {
    if (!isOpen()) break;
    stores_.machine_.scheduler.callBack(callback.first,
                                        [&] { (*listener.*callback.second)(*this, recordId); });
  }
  takeTime();
}

std::int64_t RecordStore::date() const {
  return stores_.machine_.dateAt(stores_.machine_.scheduler.now());
}

void RecordStore::takeTime() const {
  stores_.machine_.scheduler.charge(cost::poll);
}

}  // namespace candybar
