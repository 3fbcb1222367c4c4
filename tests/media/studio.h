#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "media/manager.h"
#include "media/sounds.h"
#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {

// A phone whose sound is recorded. Its MIDlet does nothing unless it is given a body, and the
// test makes the calls.
class Studio final : private SoundOutput {
public:
  explicit Studio(std::string_view body = "", const Settings& settings = {})
      : test(luaStartApp(body), settings) {
    listen();
  }

  Mixer& mixer() { return *test.phone.platform().mixer; }
  Heap& heap() { return test.phone.machine().heap; }
  void listen() { mixer().attach(*this); }

  Ref<Player> load(std::string_view bytes) {
    return Manager::createPlayer(mixer(), bytes, std::nullopt);
  }

  // Starts a sound and lets time pass.
  Ref<Player> play(std::string_view bytes, int untilMilliseconds) {
    Ref<Player> player = load(bytes);
    player->start();
    runTo(untilMilliseconds);
    return player;
  }

  void runTo(int milliseconds) {
    test.play("", milliseconds);
    mixer().render();
  }

  Frames between(int fromMilliseconds, int toMilliseconds) const {
    const std::size_t from = fromMilliseconds * sampleRate / 1000;
    const std::size_t to = toMilliseconds * sampleRate / 1000;
    REQUIRE(to <= frames.size());
    return Frames(frames).subspan(from, to - from);
  }

  std::vector<SoundFrame> frames;
  TestPhone test;

private:
  void play(Frames more) override { frames.insert(frames.end(), more.begin(), more.end()); }
};

inline VolumeControl& volumeOf(const Ref<Control>& control) {
  return *control->as<VolumeControl>();
}

inline bool near(double value, double expected, double tolerance) {
  UNSCOPED_INFO(value << " should be " << expected << " +- " << tolerance);
  return std::abs(value - expected) <= tolerance;
}

inline bool inTune(double hertz, double expected) {
  return near(hertz, expected, expected * 0.01);
}

}  // namespace candybar
