#include "phone/app.h"
#include "support/catch.h"

namespace candybar {
namespace {

constexpr int leftBit = GameCanvas::bitOf(GameAction::left);
constexpr int fireBit = GameCanvas::bitOf(GameAction::fire);
constexpr Argb white = 0xFFFFFFFF;
constexpr Argb black = 0xFF000000;

TEST_CASE("A tap is seen exactly once, and a held key every time") {
  Showing<PlainGameCanvas> shown(true);
  shown.test.act("tap FIRE");
  shown.test.act("press LEFT");
  CHECK(shown.canvas->getKeyStates() == (fireBit | leftBit));
  CHECK(shown.canvas->getKeyStates() == leftBit);

  shown.test.act("tap NUM4");  // Another key with the same action.
  shown.canvas->getKeyStates();
  CHECK(shown.canvas->getKeyStates() == leftBit);
  shown.test.act("release LEFT");
  CHECK(shown.canvas->getKeyStates() == 0);
}

TEST_CASE("A key latches when it arrives, even while the event thread is busy") {
  Showing<PlainGameCanvas> shown(false);
  shown.display().callSerially(Runnable::create(
      shown.canvas->heap(), [&] { shown.test.phone.machine().scheduler.sleep(5000); }));
  shown.test.act("tap FIRE");
  CHECK(shown.test.callbacks == Calls{"callSerially"});
  CHECK(shown.canvas->getKeyStates() == fireBit);
}

TEST_CASE("Key states are 0 while hidden, and a key held across showing must be pressed again") {
  Showing<PlainGameCanvas> shown(true);
  shown.test.act("press LEFT");
  shown.test.act("hide");
  CHECK(shown.canvas->getKeyStates() == 0);
  shown.test.act("show");
  shown.test.phone.runFor(std::chrono::seconds(1));
  CHECK(shown.canvas->getKeyStates() == 0);
  shown.test.act("release LEFT");
  shown.test.act("press LEFT");
  CHECK(shown.canvas->getKeyStates() == leftBit);
}

TEST_CASE("Suppression drops the callbacks of game keys only") {
  Showing<PlainGameCanvas> shown(true);
  shown.test.play("200 tap FIRE\n300 tap NUM2\n400 tap STAR", 500);
  CHECK(shown.test.callbacks == Calls{"keyPressed 42", "keyReleased 42"});
}

TEST_CASE("Drawing shows only when flushed, and only the flushed part") {
  Showing<PlainGameCanvas> shown(true);
  shown.canvas->getGraphics()->fillRect({0, 0, 240, 320});
  shown.onThread([&] { shown.canvas->flushArea({5, 5, 0, 9}); });
  CHECK(shown.test.pixel(5, 5) == white);
  CHECK(shown.test.phone.frameCount() == 1);

  shown.onThread([&] {
    shown.canvas->flushArea({230, -5, INT_MAX, 10});
    CHECK(shown.test.pixel(230, 4) == black);
  });
  CHECK(shown.test.pixel(229, 4) == white);
  CHECK(shown.test.pixel(230, 5) == white);

  shown.onThread([&] { shown.canvas->repaint(); });
  CHECK(shown.test.pixel(5, 5) == black);
}

TEST_CASE("Each canvas has its own buffer, and a flush while hidden shows nothing but takes time") {
  Showing<PlainGameCanvas> shown(true);
  const Ref<GameCanvas> other = new PlainGameCanvas(shown.display(), true);
  other->getGraphics()->fillRect({0, 0, 240, 320});
  int flushes = 0;
  shown.onThread([&] {
    for (;; ++flushes) other->flushGraphics();
  });
  CHECK(flushes == 60);
  CHECK(shown.test.phone.frameCount() == 1);
  CHECK(shown.test.pixel(0, 0) == white);
  shown.test.phone.powerOff();
}

TEST_CASE("Flushes are paced pro rata, and a loop that sleeps keeps its own pace") {
  struct Loop {
    int height, sleep, frames;
  };
  const Loop loop = GENERATE(Loop{320, 0, 60}, Loop{80, 0, 240}, Loop{320, 50, 20});
  Showing<PlainGameCanvas> shown(true);
  shown.onThread([&] {
    while (true) {
      shown.canvas->flushArea({0, 0, 240, loop.height});
      if (loop.sleep > 0) shown.test.phone.machine().scheduler.sleep(loop.sleep);
    }
  });
  // Less the first paint. A flush can fall on either end of the second.
  CHECK(std::abs(shown.test.phone.frameCount() - 1 - loop.frames) <= 1);
}

}  // namespace
}  // namespace candybar
