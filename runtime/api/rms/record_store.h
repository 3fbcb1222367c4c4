#pragma once

#include <optional>
#include <span>

#include "base/heap.h"
#include "base/text.h"
#include "rms/callbacks.h"
#include "rms/store_data.h"

namespace candybar {

class RecordEnumeration;
class RecordStores;
class SaveFile;

// An open record store, which RecordStores gives out. Once it is closed, all but the listener
// methods throw RecordStoreNotOpenException.
//
// A change is stored before its method returns. A method may let other threads run, but only
// after it has finished with the bytes that it was given.
class RecordStore final : public Object {
public:
  static constexpr ClassInfo info{"RecordStore", &Object::info};
  enum AuthMode { AUTHMODE_PRIVATE = 0, AUTHMODE_ANY = 1 };

  void closeRecordStore();

  // Throws SecurityException in any suite but the owner.
  void setMode(int authmode, bool writable);

  Text getName() const;
  int getVersion() const { return facts().version; }
  int getNumRecords() const { return facts().records; }
  int getSize() const { return facts().size; }
  int getSizeAvailable() const;
  std::int64_t getLastModified() const { return facts().modified; }
  int getNextRecordID() const { return facts().nextId; }

  // A null array is empty data.
  int addRecord(std::string_view data, int offset, int numBytes);
  void setRecord(int recordId, std::string_view data, int offset, int numBytes);
  void deleteRecord(int recordId);

  int getRecordSize(int recordId) const;

  // Nothing for an empty record.
  std::optional<std::string> getRecord(int recordId) const;

  // Returns the record's size.
  int getRecordInto(int recordId, std::span<char> buffer, int offset) const;

  // Either may be null. With no comparator, the order is that of the IDs.
  Ref<RecordEnumeration> enumerateRecords(Ref<RecordFilter> filter,
                                          Ref<RecordComparator> comparator, bool keepUpdated);

  void addRecordListener(Ref<RecordListener> listener);
  void removeRecordListener(const RecordListener* listener);

  // Not MIDP's: lets a guest find the listener that stands for one of its objects.
  std::span<const Ref<RecordListener>> listeners() const { return listeners_; }

  // To load a keyframe into. It is closed.
  static Ref<RecordStore> createBlank(RecordStores& stores);

private:
  friend class RecordEnumeration;
  friend class RecordStores;

  struct Address {
    std::string owner;  // A suite's key.
    std::string name;
    auto operator<=>(const Address&) const = default;
    void listFields(Fields& fields);
  };
  enum class Change { added, changed, deleted };

  RecordStore(RecordStores& stores, Address address, SaveFile* file, std::int64_t row);
  void listFields(Fields& fields) override;

  static Sharing sharingOf(int authmode, bool writable);

  bool isOpen() const { return openCount_ > 0; }
  void checkOpen() const;
  void checkWritable() const;
  void closeForGood();
  StoreFacts facts() const;
  std::optional<std::string> find(int recordId) const;
  HeapVector<int> recordIds() const;
  void replace(int recordId, std::optional<std::string_view> data);
  void announce(Change change, int recordId);
  std::int64_t date() const;
  void takeTime() const;

  RecordStores& stores_;
  Address address_;
  SaveFile* file_;  // Valid while it is open.
  std::int64_t row_;
  std::int64_t openCount_ = 1;
  HeapVector<Ref<RecordListener>> listeners_;
  std::vector<RecordEnumeration*> enumerations_;  // Those kept updated. Each removes itself.
};

}  // namespace candybar
