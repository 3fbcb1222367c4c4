#pragma once

#include <map>
#include <memory>
#include <set>

#include "base/text.h"
#include "rms/record_store.h"
#include "rms/sqlite.h"
#include "suite/suite.h"
#include "system/machine.h"

namespace candybar {

class RecordDatabase;

// One suite's record stores, as one phone sees them. It has RecordStore's static methods.
class RecordStores {
public:
  static constexpr std::size_t longestName = 32;

  // With no database, the stores are temporary.
  RecordStores(Machine& machine, const Suite& suite, std::shared_ptr<RecordDatabase> database);

  // Opening an open store gives the same object, which then takes one more close.
  Ref<RecordStore> openRecordStore(TextView name, bool createIfNecessary);

  // The mode counts only if the store is created.
  Ref<RecordStore> openRecordStoreWithMode(TextView name, bool createIfNecessary, int authmode,
                                           bool writable);

  // Throws SecurityException if the store is private to another suite.
  Ref<RecordStore> openSharedRecordStore(TextView name, TextView vendorName, TextView suiteName);

  void deleteRecordStore(TextView name);

  // Oldest first. MIDP gives null in place of an empty list.
  std::vector<Text> listRecordStores();

  // The rest is not MIDP's.

  // For tools: takes no emulated time, creates no file and reports nothing. Empty if the stores
  // cannot be read.
  std::vector<StoreFacts> inspect() const;
  bool isOpen(const std::string& name) const { return open_.contains({key_, name}); }

  // Another phone that is given this finds the same records.
  std::shared_ptr<RecordDatabase> database() { return database_; }

  // Told of each store of another suite, as it is when the MIDlet first asks for it. Of a private
  // one, only the name is told.
  std::function<void(const StoreCopy&)> onOtherSuitesStore;

  // A keyframe has the suite's stores whole, and those of other suites that are open. Loading puts
  // them in a temporary database. Saving throws StorageError if they cannot be read.
  void listFields(Fields& fields);

  // Replaces this suite's stores in that database with the phone's, in one transaction, and goes on
  // with it. An open store of another suite stays a temporary copy if it is not shared there.
  // Throws StorageError, and then nothing has changed.
  void moveTo(std::shared_ptr<RecordDatabase> database);

  // Lets go of the MIDlet's objects, once no thread is left.
  void release();

private:
  friend class RecordStore;

  // A store that the MIDlet has opened so many times more than it has closed it.
  struct Opening {
    Ref<RecordStore> store;
    std::int64_t count = 0;

    void listFields(Fields& fields);
  };

  StoreSnapshot copyStores() const;
  void restore(const StoreSnapshot& stores, const std::vector<Opening>& openings, Fields& fields);

  Ref<RecordStore> open(const RecordStore::Address& address,
                        const std::function<Sharing()>& sharingIfCreated);

  void admitToOtherSuitesStore(const RecordStore::Address& address, SaveFile& file,
                               std::int64_t row);

  // Runs code that touches the database, and turns the host's failures into MIDP's exceptions.
  template <class Code>
  auto access(Code&& code) {
    try {
      return code();
    } catch (const StorageError& error) {
      fail(error);
    }
  }
  [[noreturn]] void fail(const StorageError& error);

  Machine& machine_;
  SuiteId suite_;
  SuiteId nameForMidlet_;
  std::string key_;
  std::shared_ptr<RecordDatabase> database_;
  std::vector<std::shared_ptr<RecordDatabase>> leftBehind_;  // By moveTo, with stores still open.
  std::map<RecordStore::Address, Ref<RecordStore>> open_;
  std::set<RecordStore::Address> toldOf_;
  bool hasReported_ = false;
  bool foundDiskFull_ = false;
};

}  // namespace candybar
