#include <random>

#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

// Threads, a timer, busy-waiting and input all leave their order in what it prints.
constexpr std::string_view busyMidlet = R"(
  if self.canvas then return end
  local canvas = midp.GameCanvas.new(false)
  self.canvas = canvas
  function canvas.keyPressed(_, key) print(key, midp.System.currentTimeMillis()) end
  display:setCurrent(canvas)
  midp.Timer.new():schedule(midp.TimerTask.new(function() print(math.random(1000), {}) end), 0, 70)
  midp.Thread.new(function()
    while true do
      local t = midp.System.currentTimeMillis() + math.random(9)
      repeat until midp.System.currentTimeMillis() >= t
      print(canvas:getKeyStates(), collectgarbage("count"), midp.Image.createImage(50, 50))
      canvas:flushGraphics()
    end
  end):start())";

TEST_CASE(
    "Neither how time is cut into runs, nor another phone, nor when input is queued matters") {
  std::mt19937 random(GENERATE(1, 2, 3));
  TestPhone whole(luaStartApp(busyMidlet));
  TestPhone pieces(luaStartApp(busyMidlet));
  TestPhone bystander(luaStartApp(busyMidlet), {.seed = 9});
  constexpr Verb verbs[] = {Verb::press, Verb::release, Verb::press, Verb::release,
                            Verb::pause, Verb::resume,  Verb::resume};
  while (pieces.phone.now() < Milliseconds(1900)) {
    pieces.phone.runUntil(pieces.phone.now() + Time(random() % 20'000));
    bystander.phone.runFor(Milliseconds(3));
    // As the window does it.
    const InputEvent event{Milliseconds(toMilliseconds(pieces.phone.now()) + 1),
                           verbs[random() % std::size(verbs)], allKeys[random() % 3]};
    pieces.phone.send(event);
    whole.phone.send(event);
  }
  whole.phone.runThrough(Milliseconds(2000));
  pieces.phone.runThrough(Milliseconds(2000));

  CHECK(whole.frameTimes.size() > 20);
  CHECK(whole.frameTimes == pieces.frameTimes);
  CHECK(whole.callbacks == pieces.callbacks);
  CHECK(whole.output == pieces.output);
  CHECK(whole.failures.empty());
}

}  // namespace
}  // namespace candybar
