#include "rms/store_fixture.h"
#include "support/catch.h"

namespace candybar {

TEST_CASE("Stores that move to another database replace the suite's own, and stay open", "[move]") {
  const auto saves = RecordDatabase::temporary();
  Storage before(saves);
  addWhole(*before.open(u"displaced"), "old");
  addWhole(*before.open(), "old");
  before.stores.release();

  Storage phone;
  const Ref<RecordStore> store = phone.open();
  for (const char* data : {"a", "b", "c"}) addWhole(*store, data);
  store->deleteRecord(2);
  const Ref<RecordEnumeration> walk = store->enumerateRecords(nullptr, nullptr, true);
  REQUIRE(walk->nextRecordId() == 1);
  const StoreSnapshot expected = phone.stores.database()->ownStores(phone.suite.id);

  phone.stores.moveTo(saves);
  CHECK(saves->ownStores(phone.suite.id) == expected);
  CHECK(addWhole(*store, "d") == 4);
  CHECK(remainingIds(*walk) == std::vector{3, 4});
  CHECK(saves->ownStores(phone.suite.id).at(0).records.at(4) == "d");
}

TEST_CASE("Moving no stores empties the suite's saves, and makes none", "[move]") {
  const auto saves = RecordDatabase::temporary();
  Storage phone;
  phone.stores.moveTo(saves);
  CHECK(saves->find(phone.suite.id.key()) == nullptr);

  addWhole(*phone.open(), "old");
  phone.stores.release();
  Storage().stores.moveTo(saves);
  CHECK(saves->ownStores(phone.suite.id).empty());
}

TEST_CASE("Moving leaves another suite's saves alone, and uses them only if they are shared",
          "[move]") {
  const SuiteId neighbour{"Acme", "Other"};
  const auto databaseWith = [&](int mode, std::string_view data) {
    auto database = RecordDatabase::temporary();
    Storage owner(database, neighbour);
    addWhole(*owner.stores.openRecordStoreWithMode(u"table", true, mode, true), data);
    return database;
  };
  const int mode = GENERATE(RecordStore::AUTHMODE_ANY, RecordStore::AUTHMODE_PRIVATE);
  const auto saves = databaseWith(mode, "theirs");
  const StoreSnapshot theirs = saves->ownStores(neighbour);

  Storage phone(databaseWith(RecordStore::AUTHMODE_ANY, "copy"));
  const Ref<RecordStore> store = phone.stores.openSharedRecordStore(u"table", u"Acme", u"Other");
  phone.stores.moveTo(saves);
  CHECK(saves->ownStores(neighbour) == theirs);
  CHECK(store->getRecord(1) == (mode == RecordStore::AUTHMODE_ANY ? "theirs" : "copy"));
}

}  // namespace candybar
