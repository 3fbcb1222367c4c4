#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

constexpr Milliseconds shortLimit{40};

TEST_CASE("An endless loop in the library ends the run in order, with a traceback") {
  const std::string loop = GENERATE(
      "('a'):rep(60):find(('a*'):rep(60) .. 'b')", "('a'):rep(60):match(('a?'):rep(60) .. 'b')",
      "('a'):rep(1e6):gsub('.-b', '')", "for _ in ('('):rep(1e6):gmatch('%b()') do end",
      "('a'):rep(1e6):find('(a*)%1b')", "('a'):rep(1e6):find('[' .. ('b'):rep(1e6) .. ']')",
      "('a'):rep(1e6):gsub('(b?)', ('%1'):rep(1e6))", "table.move({}, 1, math.maxinteger - 1, 2)",
      "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
      "table.remove(setmetatable({}, {__len = function() return 1 << 60 end}), 1)",
      "table.concat(setmetatable({}, {__index = table.concat}), '', 1, 1 << 60)",
      "table.sort({1, 2}, function() while true do end end)",
      "local s, t = ('a'):rep(1e7), {} for i = 1, 1e5 do t[i] = s end table.sort(t)",
      "print(setmetatable({}, {__index = function() while true do end end}).x)",
      "while true do midp.Image.createImage(500, 500) end");
  const std::string guard = GENERATE("f()", "while true do pcall(coroutine.wrap(f)) end");
  CAPTURE(loop, guard);
  TestPhone test(
      luaStartApp("function self:destroyApp() print('destroyed') end midp.Thread.new(function() "
                  "local function f()\n;" +
                      loop + " end\n" + guard + " end):start()",
                  shortLimit));
  CHECK(test.play("", 1000) == Phone::Stop::halted);
  REQUIRE(test.failures.size() == 1);
  CHECK_THAT(test.failures[0].message,
             ContainsSubstring("main.lua:") && ContainsSubstring("ran for"));
  CHECK_THAT(test.failures[0].traceback, ContainsSubstring("stack traceback:"));
  CHECK(test.phone.powerOff() == 0);
  CHECK(test.output == "destroyed\n");
}

TEST_CASE("Repeating nothing takes no time") {
  CHECK(luaOutput("print(#(''):rep(math.maxinteger), #(''):rep(3, ','))") == "0\t2\n");
}

TEST_CASE("Other threads that spin do not keep destroyApp from running") {
  TestPhone test(luaStartApp(R"(function self:destroyApp() print("destroyed") end
    for _ = 1, 20 do midp.Thread.new(function() while true do end end):start() end)",
                             shortLimit));
  CHECK(test.play("", 1000) == Phone::Stop::halted);
  CHECK(test.phone.powerOff() == 0);
  CHECK(test.output == "destroyed\n");
}

TEST_CASE("A spinning thread takes breaks, and can be switched off in one") {
  const std::string loop =
      GENERATE("while true do end", "('a'):rep(60):find(('a*'):rep(60) .. 'b')",
               "local g = midp.Image.createImage(999, 999):getGraphics() "
               "while true do g:fillRect(0, 0, 999, 999) end");
  TestPhone test(luaStartApp(";" + loop));
  test.phone.allowBreaks();
  for (int i = 0; i < 2; ++i) {
    CHECK(test.phone.runUntil(Milliseconds(10)) == Phone::Stop::busy);
    CHECK(test.phone.isMidTurn());
  }
  CHECK(test.failures.empty());
}

// Returns what the script prints, and the number of breaks that it took.
std::pair<std::string, int> outputOfWork(int rounds, bool takesBreaks) {
  TestPhone test(luaStartApp("local rounds = " + std::to_string(rounds) + R"(
    local Screen = midp.Canvas:extend()
    function Screen:paint() end
    function Screen:keyPressed() print("key", os.clock()) end
    display:setCurrent(Screen.new())
    midp.Thread.sleep(50)
    midp.Thread.new(function() print("other thread", os.clock()) end):start()
    local function descend(depth) return depth == 0 and {} or (descend(depth - 1)) end
    for i = 1, rounds do descend(i % 40) end
    print({}, collectgarbage("count"), os.clock()))"));
  test.phone.send({.time = Milliseconds(50), .verb = Verb::press, .key = Key::fire});
  if (takesBreaks) test.phone.allowBreaks();
  int breaks = 0;
  while (test.phone.runUntil(Milliseconds(100)) == Phone::Stop::busy) ++breaks;
  return {test.output, breaks};
}

TEST_CASE("Breaks change nothing that a script can see") {
  // Breaks go by the host's clock, so the work grows until it is enough for this host.
  for (int rounds = 100'000; rounds < 20'000'000; rounds *= 2) {
    const auto [output, breaks] = outputOfWork(rounds, true);
    if (breaks == 0) continue;
    CHECK_THAT(output, ContainsSubstring("key") && ContainsSubstring("table: "));
    CHECK(output == outputOfWork(rounds, false).first);
    return;
  }
  FAIL("the script took no break");
}

TEST_CASE("A flood of drawing takes emulated time, and a game's drawing takes none") {
  CHECK(luaOutput(R"(
    local g = midp.Image.createImage(512, 512):getGraphics()
    for _, fills in ipairs {32, 1000} do
      midp.Thread.sleep(1)
      local start = midp.System.currentTimeMillis()
      for _ = 1, fills do g:fillRect(0, 0, 512, 512) end
      midp.Thread.sleep(1)
      print(midp.System.currentTimeMillis() - start)
    end)") == "1\n32\n");
}

}  // namespace
}  // namespace candybar
