#include "suite/folder_resources.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

TEST_CASE("Nothing that reaches the host is in the sandbox") {
  CHECK(luaOutput(R"(
    print(io, debug, package, dofile, loadfile, string.dump, os.execute, os.getenv, os.exit, os.remove)
    print(load("\27Lua", "x", "b"))
    print(load("return 6 * 7")(), (pcall(require, "io")), (pcall(setmetatable, {}, {__gc = print}))))") ==
        "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\n"
        "nil\tattempt to load a binary chunk (mode is 't')\n42\tfalse\tfalse\n");
}

TEST_CASE("A suite reads its own files and modules, and no others") {
  ScratchFolder folder;
  folder.write("secret.lua", "return 'secret'");
  folder.write("suite/data/a.txt", "text");
  folder.write("suite/lib/once.lua", "\xEF\xBB\xBFprint('loading', ...)\r\nreturn {}");
  folder.write("suite/egg.lua", "require 'hen'");
  folder.write("suite/hen.lua", "require 'egg'");
  std::filesystem::create_symlink(folder.path() / "secret.lua", folder.path() / "suite/link.lua");
  const Suite suite{std::make_shared<FolderResources>(folder.path() / "suite")};
  CHECK_THAT(
      luaOutput(R"(
    print(require "lib.once" == require "lib.once", candybar.readResource("data//./a.txt"))
    print(candybar.readResource("/../secret.lua"), candybar.readResource("/link.lua"), candybar.readResource("/data"))
    print((pcall(require, "link")), (pcall(require, "../secret")))
    require "egg")",
                suite),
      Catch::Matchers::StartsWith("loading\tlib.once\ntrue\ttext\nnil\tnil\tnil\nfalse\tfalse\n") &&
          ContainsSubstring("hen.lua:1: modules require each other: egg -> hen -> egg"));
}

TEST_CASE("A thread can sleep anywhere, even in a coroutine, a sort or a metamethod") {
  CHECK(luaOutput(R"(
    local function nap(value) midp.Thread.sleep(10) return value end
    local start = midp.System.currentTimeMillis()
    table.sort({2, 1}, function(a, b) return nap(a < b) end)
    print(("x"):gsub(".", nap), setmetatable({}, {__tostring = function() return nap("y") end}))
    print(coroutine.wrap(function() coroutine.yield(nap("z")) end)())
    print(xpcall(midp.Thread.sleep, function() return nap("handled") end, -1))
    print(midp.System.currentTimeMillis() - start))") == "x\ty\nz\nfalse\thandled\n50\n");
}

TEST_CASE("table.sort is stable, and survives a comparison that makes no sense") {
  CHECK(luaOutput(R"(
    for size = 0, 300, 13 do
      local items = {}
      for i = 1, size do items[i] = {key = math.random(5), index = i} end
      table.sort(items, function(a, b) return a.key < b.key end)
      for i = 2, size do
        local a, b = items[i - 1], items[i]
        assert(a.key < b.key or a.key == b.key and a.index < b.index)
      end
      table.sort(items, function() return math.random(2) == 1 end)
      assert(#items == size)
    end
    local words = {"b", "c", "a"}
    table.sort(words)
    print(table.concat(words)))") == "abc\n");
}

TEST_CASE("os tells the phone's time in UTC") {
  TestPhone test(luaStartApp(R"(midp.Thread.sleep(1500)
    print(os.date("%Y-%m-%d %H:%M:%S"), os.time(), os.time{year = 1970, month = 1, day = 2}, os.clock() // 0.5))"),
                 {.date = 86'400'000});
  test.play("", 2000);
  CHECK(test.output == "1970-01-02 00:00:01\t86401\t129600\t3.0\n");
}

TEST_CASE("A thread that never gives way halts the phone with its place, however it resists") {
  const std::string loop = GENERATE(
      "while true do end", "while true do pcall(function() while true do end end) end",
      "xpcall(function() while true do end end, function() while true do end end)",
      "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
      "coroutine.wrap(function() local _ <close> = setmetatable({}, {__close = function() while "
      "true do end end}) end)()");
  TestPhone test(
      luaStartApp("midp.Thread.new(function()\n" + loop + " end):start()", Milliseconds(100)));
  CHECK(test.play("", 1000) == Phone::Stop::halted);
  REQUIRE(test.failures.size() == 1);
  CHECK_THAT(test.failures[0].message,
             Catch::Matchers::StartsWith("main.lua:2: ran for 0.1 s without sleeping"));
  CHECK(test.phone.powerOff() == 0);
}

TEST_CASE("Switching off ends a thread that catches every error") {
  TestPhone test(luaStartApp(R"(midp.Thread.new(function()
    while true do
      xpcall(coroutine.wrap(function() while true do pcall(midp.Thread.sleep, 10) end end), print)
    end
  end):start())"));
  test.play("", 100);
  CHECK(test.phone.powerOff() == 0);
  CHECK(test.output.empty());
  CHECK(test.failures.empty());
}

TEST_CASE("Endless recursion is an error, also through the core") {
  const std::string code = GENERATE("local function f() return 1 + f() end f()",
                                    "local function f() ('x'):gsub('.', f) end f()",
                                    "local t t = midp.Thread.new(function() t:run() end) t:run()");
  CHECK_THAT(luaOutput(code), ContainsSubstring("stack overflow"));
}

}  // namespace
}  // namespace candybar
