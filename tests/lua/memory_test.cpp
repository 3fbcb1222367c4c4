#include "base/limits.h"
#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

TEST_CASE("An object that only the core holds comes back as itself, with its fields") {
  CHECK(luaOutput(R"(
    local layers = midp.LayerManager.new()
    local seen = setmetatable({}, {__mode = "k"})
    do
      local sprite = midp.Sprite.new(midp.Image.createImage(4, 4))
      sprite.name, seen[sprite] = "ship", true
      layers:append(sprite)
      local canvas = midp.GameCanvas.new(true)
      canvas.name = "screen"
      display:setCurrent(canvas)
    end
    collectgarbage()
    print(layers:getLayerAt(0).name, seen[layers:getLayerAt(0)], display:getCurrent().name)
    layers:remove(layers:getLayerAt(0))
    collectgarbage()
    print(next(seen)))") == "ship\ttrue\tscreen\nnil\n");
}

TEST_CASE("Threads, timers and queued calls keep their scripts alive") {
  CHECK(luaOutput(R"(
    midp.Timer.new():schedule(function() print("task") end, 20)
    midp.Thread.new({run = function() midp.Thread.sleep(10) collectgarbage() print("thread") end}):start()
    display:callSerially(function() print("serial") end)
    collectgarbage())") == "serial\nthread\ntask\n");
}

TEST_CASE("A loop through callSerially makes no garbage, and its function can still be collected") {
  CHECK(luaOutput(R"(
    local seen, calls, before = setmetatable({}, {__mode = "k"}), 0, 0
    local function loop()
      calls = calls + 1
      if calls == 300 then before = collectgarbage("count") end
      if calls < 1000 then return display:callSerially(loop) end
      print(collectgarbage("count") - before < 1)
    end
    seen[loop] = true
    loop()
    midp.Thread.new(function()
      midp.Thread.sleep(1000)
      collectgarbage()
      print(next(seen))
    end):start())") == "true\nnil\n");
}

TEST_CASE("Cycles through core objects are collected unasked, and pixels count") {
  TestPhone test(luaStartApp(R"(
    for _ = 1, 3000 do
      local canvas = midp.GameCanvas.new(true)
      canvas:setCommandListener(function() return canvas end)
      local layers = midp.LayerManager.new()
      local sprite = midp.Sprite.new(midp.Image.createImage(8, 8))
      sprite.owner = layers
      layers:append(sprite)
    end)"));
  test.play("", 10);
  CHECK(test.failures.empty());
  CHECK(test.phone.machine().heap.peak() < 4 * limits::mebibyte);
  CHECK(test.phone.powerOff() == 0);
}

TEST_CASE("Past the heap's limit a script gets an error that it can recover from") {
  const std::string filler =
      GENERATE("midp.Image.createImage(2048, 2048)", "('x'):rep(1 << 24) .. #kept");
  CHECK_THAT(
      luaOutput("local kept = {} local ok, e = pcall(function() while true do kept[#kept + 1] = " +
                filler + R"( end end)
    print(#kept < 16, tostring(e):lower():find("memory") ~= nil)
    kept = nil
    print(midp.Image.createImage(2048, 2048):getWidth()))"),
      Catch::Matchers::Equals("true\ttrue\n2048\n"));
}

}  // namespace
}  // namespace candybar
