#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

// Runs `body` with `pool`, whose objects have a `number` from 1.
std::string withPool(const std::string& options, const std::string& body) {
  return luaOutput(
      "local made = 0; local function create() made = made + 1; return { number = made } end; "
      "local pool = candybar.Pool.new { create = create, " +
      options + " }; " + body);
}

TEST_CASE("A fixed pool makes its objects at once, and gives nil when it is empty", "[pool]") {
  CHECK(withPool("size = 2", R"(
    print(made, pool:take().number, pool:take().number, pool:take(), made)
    print(pool:getSize(), pool:getTakenCount(), pool:getFreeCount()))") ==
        "2\t1\t2\tnil\t2\n2\t2\t0\n");
}

TEST_CASE("A growing pool makes an object only when none is free", "[pool]") {
  CHECK(withPool("growing = true", R"(
    local first = pool:take()
    pool:giveBack(first)
    print(pool:take() == first, made, pool:take().number, pool:getSize()))") == "true\t1\t2\t2\n");
}

TEST_CASE("A pool renews what is taken and destroys what is given back", "[pool]") {
  CHECK(withPool(R"(size = 1,
    renew = function(object, ...) print("renew", object.number, ...) end,
    destroy = function(object) print("destroy", object.number) end)",
                 "local object = pool:take('a', nil); pool:take('b'); pool:giveBack(object)") ==
        "renew\t1\ta\tnil\ndestroy\t1\n");
}

TEST_CASE("A destroy hook that takes an object never gets the one being destroyed", "[pool]") {
  CHECK(withPool("size = 1, destroy = function(object) print(object.pool:take()) end", R"(
    local object = pool:take()
    object.pool = pool
    pool:giveBack(object)
    print(pool:getFreeCount()))") == "nil\n1\n");
}

TEST_CASE("Giving an object back twice is an error at the caller's line", "[pool]") {
  const std::string output = withPool("size = 1", R"(local object = pool:take()
    pool:giveBack(object)
    print(select(2, pcall(function() pool:giveBack(object) end)), pool:getFreeCount()))");
  CHECK(output ==
        "main.lua:3: java.lang.IllegalStateException: Pool: the object was given back twice\t1\n");
}

TEST_CASE("A pool refuses what it did not make", "[pool]") {
  const std::string stranger = GENERATE("{}", "nil", "0/0");
  CHECK_THAT(withPool("size = 1", "pool:giveBack(" + stranger + ")"),
             ContainsSubstring("not from this pool"));
}

TEST_CASE("A pool's method that is called with a dot asks for a colon", "[pool]") {
  const std::string call = GENERATE("pool.take()", "pool.giveBack(pool:take())", "pool.each()");
  CHECK_THAT(withPool("size = 1", call), ContainsSubstring("with a colon"));
}

TEST_CASE("A pool names the option that is wrong", "[pool]") {
  const auto [options, message] = GENERATE(table<std::string, std::string>({
      {"size = 1, grow = true", "no option 'grow'"},
      {"size = '1'", "size must be a number"},
      {"size = 1.5", "whole number"},
      {"size = -1", "0 or more"},
      {"growing = false", "needs a size"},
      {"size = 1, create = nil", "create must be given"},
      {"size = 2, create = function() return print end", "a new object each time"},
  }));
  CHECK_THAT(withPool(options, ""), ContainsSubstring(message));
}

TEST_CASE("A pool agrees with a plain set, whatever a loop over it gives back", "[pool]") {
  CHECK(withPool("size = 20", R"(
    math.randomseed(7)
    local taken, count = {}, 0
    for _ = 1, 500 do
      for _ = 1, math.random(8) do
        local object = pool:take()
        assert((object == nil) == (count == 20))
        if object then
          assert(not taken[object.number])
          taken[object.number], count = object, count + 1
        end
      end
      local seen = {}
      for object in pool:each() do
        assert(taken[object.number] == object and not seen[object])
        seen[object] = true
        local victim = taken[math.random(40)]
        if victim then
          pool:giveBack(victim)
          taken[victim.number], count = nil, count - 1
        end
      end
      for _, object in pairs(taken) do assert(seen[object]) end
      assert(pool:getTakenCount() == count)
    end
    pool:giveBackAll()
    print(pool:getFreeCount()))") == "20\n");
}

TEST_CASE("A pool in steady use allocates nothing", "[pool]") {
  CHECK(withPool("growing = true, renew = function(object, n) object.number = n end", R"(
    local function cycle()
      for n = 1, 100 do pool:take(n) end
      for object in pool:each() do pool:giveBack(object) end
    end
    collectgarbage("stop")
    cycle()
    local before = collectgarbage("count")
    for _ = 1, 200 do cycle() end
    print(collectgarbage("count") - before))") == "0.0\n");
}

}  // namespace
}  // namespace candybar
