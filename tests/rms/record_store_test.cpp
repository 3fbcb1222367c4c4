#include <climits>

#include "base/limits.h"
#include "rms/save_file.h"
#include "store_fixture.h"
#include "support/catch.h"
#include "support/folders.h"

namespace candybar {

TEST_CASE("A store's name has 1 to 32 characters of any kind, and case counts", "[rms]") {
  const ScratchFolder folder;
  Storage storage(folder.path() / "saves");
  CHECK_THROWS_AS(storage.open(u""), IllegalArgumentException);
  CHECK_THROWS_AS(storage.open(Text(33, u'a')), IllegalArgumentException);

  const std::vector<Text> names{
      u"a",   u"A", u"../../x",     u"'; DROP TABLE stores;--", Text(u"a\0b", 3), u"c:*?",
      u"007", u"7", Text(32, u'存')};
  for (const Text& name : names) addWhole(*storage.open(name), toUtf8(name));
  CHECK(storage.stores.listRecordStores() == names);
  for (const Text& name : names) CHECK(storage.open(name)->getRecord(1) == toUtf8(name));
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("A suite that saves nothing creates no file", "[rms]") {
  const ScratchFolder folder;
  Storage storage(folder.path() / "saves");
  CHECK(storage.stores.listRecordStores().empty());
  CHECK(storage.stores.inspect().empty());
  CHECK_THROWS_AS(storage.stores.openRecordStore(u"a", false), RecordStoreNotFoundException);
  CHECK_THROWS_AS(storage.stores.deleteRecordStore(u"a"), RecordStoreNotFoundException);
  CHECK_THROWS_AS(storage.stores.openSharedRecordStore(u"a", u"B", u"C"),
                  RecordStoreNotFoundException);
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("A store takes as many closes as opens", "[rms]") {
  Storage storage;
  const auto store = storage.open();
  CHECK(storage.open() == store);
  store->closeRecordStore();
  CHECK(addWhole(*store, "x") == 1);
  CHECK_THROWS_AS(storage.stores.deleteRecordStore(u"scores"), RecordStoreException);

  store->closeRecordStore();
  CHECK_THROWS_AS(store->getNumRecords(), RecordStoreNotOpenException);
  CHECK_THROWS_AS(store->getRecord(1), RecordStoreNotOpenException);
  CHECK_THROWS_AS(addWhole(*store, "x"), RecordStoreNotOpenException);
  CHECK_THROWS_AS(store->closeRecordStore(), RecordStoreNotOpenException);
  storage.stores.deleteRecordStore(u"scores");
  CHECK(storage.open()->getNextRecordID() == 1);
}

TEST_CASE("Record IDs are not used again, even by a later phone", "[rms]") {
  Storage first;
  const auto store = first.open();
  addWhole(*store, "one");
  store->deleteRecord(addWhole(*store, "two"));

  Storage later(first.stores.database());
  CHECK(addWhole(*later.open(), "three") == 3);
  const int missing = GENERATE(INT_MIN, -1, 0, 2, 4, INT_MAX);
  CHECK_THROWS_AS(store->getRecord(missing), InvalidRecordIDException);
  CHECK_THROWS_AS(store->getRecordSize(missing), InvalidRecordIDException);
  CHECK_THROWS_AS(store->deleteRecord(missing), InvalidRecordIDException);
  CHECK_THROWS_AS(setWhole(*store, missing, "x"), InvalidRecordIDException);
}

TEST_CASE("A lenient phone takes setRecord on the next ID for an add", "[rms]") {
  Storage storage(nullptr, {}, {.strict = false});
  const auto store = storage.open();
  setWhole(*store, 1, "first");
  CHECK(store->getRecord(1) == "first");
  CHECK_THROWS_AS(setWhole(*store, 3, "x"), InvalidRecordIDException);
}

TEST_CASE("Record data is a checked part of an array, and may be empty", "[rms]") {
  Storage storage;
  const auto store = storage.open();
  CHECK(store->getRecord(store->addRecord("abcdef", 2, 3)) == "cde");
  CHECK(store->getRecord(store->addRecord({}, 0, 0)) == std::nullopt);
  for (const auto& [offset, count] : {std::pair{-1, 1}, {0, -1}, {2, 2}, {INT_MAX, INT_MAX}}) {
    CHECK_THROWS_AS(store->addRecord("abc", offset, count), ArrayIndexOutOfBoundsException);
  }
  CHECK(store->getNumRecords() == 2);

  std::string buffer = ".....";
  CHECK(store->getRecordInto(1, buffer, 1) == 3);
  CHECK(buffer == ".cde.");
  CHECK_THROWS_AS(store->getRecordInto(1, buffer, 3), ArrayIndexOutOfBoundsException);
}

TEST_CASE("Each change raises the version and takes its time from the phone", "[rms]") {
  Storage storage(nullptr, {}, {.date = 5000});
  const auto store = storage.open();
  CHECK(store->getLastModified() == 5000);
  storage.machine.scheduler.advanceTo(Milliseconds(250));
  addWhole(*store, "a");
  setWhole(*store, 1, "b");
  store->deleteRecord(1);
  CHECK_THROWS(store->deleteRecord(1));
  CHECK(store->getVersion() == 3);
  CHECK(store->getLastModified() == 5250);
}

TEST_CASE("The quota covers all of a suite's stores, and comes back when they shrink", "[rms]") {
  Storage storage;
  const auto big = storage.open(u"big");
  const auto small = storage.open(u"small");
  addWhole(*small, "kept");
  addWhole(*big, std::string(big->getSizeAvailable() - SaveFile::recordOverhead, 'x'));
  CHECK(big->getSize() + small->getSize() == static_cast<int>(limits::storeQuotaBytes));

  CHECK_THROWS_AS(addWhole(*small, ""), RecordStoreFullException);
  CHECK_THROWS_AS(setWhole(*small, 1, "longer"), RecordStoreFullException);
  CHECK_THROWS_AS(storage.open(u"third"), RecordStoreFullException);
  CHECK(small->getRecord(1) == "kept");
  setWhole(*small, 1, "ok");
  CHECK(small->getSizeAvailable() == 2);

  big->closeRecordStore();
  storage.stores.deleteRecordStore(u"big");
  CHECK(small->getSizeAvailable() + small->getSize() == static_cast<int>(limits::storeQuotaBytes));
}

TEST_CASE("A suite may have only so many stores", "[rms]") {
  Storage storage;
  for (int i = 0; i < limits::recordStores; ++i) storage.open(toUtf16(std::to_string(i)));
  CHECK_THROWS_AS(storage.open(u"one more"), RecordStoreFullException);
}

TEST_CASE("Another suite gets as much of a store as its mode allows", "[rms]") {
  Storage owner;
  Storage other(owner.stores.database(), {"Acme", "Sequel"});
  const auto store = owner.open();
  addWhole(*store, "42");
  const auto openShared = [&] {
    return other.stores.openSharedRecordStore(u"scores", u"Acme", u"Game");
  };
  CHECK(other.stores.listRecordStores().empty());
  CHECK_THROWS_AS(openShared(), SecurityException);
  CHECK(owner.stores.openSharedRecordStore(u"scores", u"Acme", u"Game") == store);
  CHECK_THROWS_AS(store->setMode(2, true), IllegalArgumentException);

  store->setMode(RecordStore::AUTHMODE_ANY, false);
  const auto shared = openShared();
  CHECK(shared->getRecord(1) == "42");
  CHECK_THROWS_AS(addWhole(*shared, "x"), SecurityException);
  CHECK_THROWS_AS(shared->deleteRecord(1), SecurityException);
  CHECK_THROWS_AS(shared->setMode(RecordStore::AUTHMODE_ANY, true), SecurityException);

  store->setMode(RecordStore::AUTHMODE_ANY, true);
  setWhole(*shared, 1, "43");
  CHECK(store->getRecord(1) == "43");
}

TEST_CASE("A snapshot has a suite's stores and the shared ones of others", "[rms]") {
  const ScratchFolder folder;
  Storage game(folder.path());
  Storage other(RecordDatabase::inFolder(folder.path()), {"Acme", "Editor"});
  addWhole(*other.open(u"secret"), "private");
  addWhole(*other.stores.openRecordStoreWithMode(u"levels", true, RecordStore::AUTHMODE_ANY, false),
           "level");
  game.open()->deleteRecord(addWhole(*game.open(), "gone"));
  addWhole(*game.open(), "best");

  const StoreSnapshot snapshot = game.stores.database()->snapshot(game.suite.id);
  REQUIRE(snapshot.size() == 2);
  Storage copy(RecordDatabase::restore(game.suite.id, snapshot));
  CHECK(copy.stores.database()->snapshot(game.suite.id) == snapshot);
  CHECK(copy.stores.openSharedRecordStore(u"levels", u"Acme", u"Editor")->getRecord(1) == "level");
  CHECK(addWhole(*copy.open(), "new") == 3);
  CHECK(game.stores.database()->snapshot(game.suite.id) == snapshot);
}

}  // namespace candybar
