#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

std::string withLuaStore(const std::string& body) {
  return luaOutput("local RS = midp.RecordStore local s = RS.openRecordStore('s', true) " + body);
}

}  // namespace

TEST_CASE("Lua stores strings whole or in part, and nil for an empty record", "[rms]") {
  CHECK(withLuaStore(R"(
    print(s:addRecord("a\0b"), s:addRecord("hello", 1, 3), s:addRecord(nil, 0, 0))
    s:setRecord(1, "xyz", 2, 1)
    print(s:getRecord(1), s:getRecord(2), s:getRecord(3), s:getRecordSize(2))
    print(RS.listRecordStores()[1], s == RS.openRecordStore("s", false, RS.AUTHMODE_ANY, true))
    s:closeRecordStore() s:closeRecordStore() RS.deleteRecordStore("s")
    print(RS.listRecordStores())
  )") == "1\t2\t3\nz\tell\tnil\t3\ns\ttrue\nnil\n");
  CHECK_THAT(withLuaStore("s:getRecord(7)"), ContainsSubstring("InvalidRecordIDException"));
}

TEST_CASE("Lua filters and comparators are functions or objects", "[rms]") {
  CHECK(withLuaStore(R"(
    for _, score in ipairs { "0.5", "30", "0.25", "", "7" } do s:addRecord(score) end
    local filter = { limit = 10 }
    function filter:matches(record) return record and tonumber(record) < self.limit end
    local walk = s:enumerateRecords(filter, function(a, b) return a - b end, true)
    midp.System.gc()
    s:addRecord("1")
    while walk:hasNextElement() do print(walk:nextRecord()) end
  )") == "0.25\n0.5\n1\n7\n");
  CHECK_THAT(withLuaStore("s:addRecord('a') s:addRecord('b') "
                          "s:enumerateRecords(nil, function(a, b) return a < b end)"),
             ContainsSubstring("a comparator returns a number"));
}

TEST_CASE("A Lua listener hears each change once, until it is removed or the store closes",
          "[rms]") {
  CHECK(withLuaStore(R"(
    local listener = { recordDeleted = function(_, store, id) print("gone", store == s, id) end }
    local function any(store, id) print("any", id, store:getNumRecords()) end
    s:addRecordListener(listener) s:addRecordListener(listener) s:addRecordListener(any)
    midp.System.gc()
    s:deleteRecord(s:addRecord("a"))
    s:removeRecordListener(any)
    s:deleteRecord(s:addRecord("b"))
    s:closeRecordStore()
    s = RS.openRecordStore("s", false)
    s:deleteRecord(s:addRecord("c"))
  )") == "any\t1\t1\ngone\ttrue\t1\nany\t1\t0\ngone\ttrue\t2\n");
}

TEST_CASE("Callbacks that misuse their store get exceptions, and nothing leaks", "[rms]") {
  const std::string misuse = GENERATE("s:closeRecordStore()", "if walk then walk:destroy() end",
                                      "s:addRecord('x')", "if walk then walk:rebuild() end",
                                      "midp.Thread.sleep(5) midp.System.gc()", "error('no')");
  TestPhone test(luaStartApp(R"(
    local s = midp.RecordStore.openRecordStore("s", true)
    local walk, armed
    local function misuse() if armed then )" +
                             misuse + R"( end return 1 end
    for i = 1, 3 do s:addRecord("r" .. i) end
    walk = s:enumerateRecords(misuse, misuse, true)
    s:addRecordListener(misuse)
    armed = true
    pcall(s.setRecord, s, 1, "new")
    pcall(walk.numRecords, walk)
    print("survived")
  )"));
  test.play("", 60'000);
  CHECK(test.output == "survived\n");
  CHECK(test.phone.powerOff() == 0);
}

}  // namespace candybar
