#pragma once

#include "rms/record_database.h"
#include "rms/record_enumeration.h"
#include "rms/record_stores.h"

namespace candybar {

// One suite's record stores on a phone with no MIDlet.
struct Storage final : Observer {
  explicit Storage(std::shared_ptr<RecordDatabase> database = nullptr,
                   SuiteId id = {"Acme", "Game"}, const Settings& settings = {})
      : suite{.id = std::move(id)}, machine(settings), stores(machine, suite, std::move(database)) {
    machine.journal.add(*this);
  }

  // On the saves in a folder.
  explicit Storage(const std::filesystem::path& folder)
      : Storage(RecordDatabase::inFolder(folder)) {}

  Ref<RecordStore> open(TextView name = u"scores") { return stores.openRecordStore(name, true); }

  void failed(const Failure& failure) override { reports += failure.message + "\n"; }
  void foundDiskFull() override { reports += "full\n"; }

  Suite suite;
  Machine machine;
  RecordStores stores;
  std::string reports;
};

inline int addWhole(RecordStore& store, std::string_view data) {
  return store.addRecord(data, 0, static_cast<int>(data.size()));
}

inline void setWhole(RecordStore& store, int id, std::string_view data) {
  store.setRecord(id, data, 0, static_cast<int>(data.size()));
}

// From where the enumeration stands to its end.
inline std::vector<int> remainingIds(RecordEnumeration& enumeration) {
  std::vector<int> ids;
  while (enumeration.hasNextElement()) ids.push_back(enumeration.nextRecordId());
  return ids;
}

}  // namespace candybar
