#include "player/playback.h"

#include <thread>

#include "support/catch.h"
#include "support/folders.h"
#include "window/desktop_fixture.h"

namespace candybar {

TEST_CASE("A playback runs on its caller's thread, and gives a slow host one frame an advance") {
  struct Silence final : SoundOutput {
    void play(std::span<const SoundFrame> /*frames*/) override {}
  } silence;
  ScratchFolder folder;
  const auto suite = folder.write("counter.lua", echoSuite(R"(
    function Screen:paint(g)
      self.count = (self.count or 0) + 1
      g:setColor(self.count)
      g:fillRect(0, 0, 9, 9)
      self:repaint()
    end)"));
  struct SlowHost final : Observer {
    std::thread::id caller = std::this_thread::get_id();
    int frames = 0;

    void presented(const Image& /*screen*/) override {
      CHECK(std::this_thread::get_id() == caller);
      ++frames;
      std::this_thread::sleep_for(Milliseconds(60));
    }
  } host;
  FrameExchange frames;
  Playback playback({.run = {.launch = {.suite = suite, .dataDir = folder.path() / "data"}}},
                    silence, frames);
  playback.sessions().session()->phone().addObserver(host);
  REQUIRE(eventually([&] {
    const int before = host.frames;
    playback.advance();
    CHECK(host.frames - before <= 1);
    return host.frames > 5;
  }));
  CHECK(playback.status().midletState == MidletState::active);
  CHECK(playback.end(EndReason::closed) == 0);
}

TEST_CASE("A front end takes the latest new frame, which later frames leave alone") {
  const std::vector<Argb> red{0xFF0000, 0xFF0000};
  const std::vector<Argb> green{0xFF00, 0xFF00};
  const std::vector<Argb> blue{0xFF, 0xFF};
  FrameExchange frames;
  CHECK_FALSE(frames.take());
  frames.put({2, 1}, red);
  CHECK(frames.take());
  frames.put({2, 1}, red);
  CHECK_FALSE(frames.take());

  frames.put({2, 1}, green);
  frames.put({2, 1}, blue);
  CHECK(frames.taken().pixels == red);
  CHECK(frames.take());
  CHECK(frames.taken().pixels == blue);

  frames.put({1, 2}, blue);
  CHECK(frames.take());
  CHECK(frames.taken().size == Size{1, 2});
}

TEST_CASE("A frame is new if only its sharper 3D has changed, come or gone") {
  const std::vector<Argb> phone{7};
  const std::vector<Argb> sharp{1, 2, 3, 4};
  FrameExchange frames;
  frames.put({1, 1}, phone, 2, std::vector<Argb>(4));
  CHECK(frames.take());
  frames.put({1, 1}, phone, 2, sharp);
  CHECK(frames.take());
  CHECK(frames.taken().pixels == phone);
  CHECK(frames.taken().sharpest().size == Size{2, 2});
  CHECK(frames.taken().sharpest().pixels == sharp);
  frames.put({1, 1}, phone, 2, sharp);
  CHECK_FALSE(frames.take());
  frames.put({1, 1}, phone);
  CHECK(frames.take());
  CHECK(frames.taken().sharpest().pixels == phone);
}

}  // namespace candybar
