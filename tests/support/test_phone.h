#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "phone/phone.h"

namespace candybar {

// A phone that remembers what it told its observers. Link test_phone to use it.
class TestPhone final : private Observer {
public:
  explicit TestPhone(const GuestFactory& guest, const Settings& settings = {},
                     Suite suite = emptySuite(),
                     std::shared_ptr<RecordDatabase> database = nullptr);

  static Suite emptySuite();

  // Queues the lines of an input script, then runs through that time.
  Phone::Stop play(std::string_view script, std::int64_t untilMilliseconds);

  // Does one action of an input script now, such as "tap FIRE", and lets 100 ms pass.
  void act(std::string_view action);

  Argb pixel(int x, int y) const { return phone.screen().row(y)[x]; }

  std::string output;
  std::vector<Failure> failures;
  std::vector<std::string> callbacks;   // Each with its detail, as "keyPressed -5". No paints.
  std::vector<std::string> rejections;  // Of input events.
  std::vector<std::string> abandoned;   // The callbacks that the phone gave up on.
  std::vector<std::string> warnings;
  std::vector<Time> frameTimes;
  Phone phone;

private:
  void printed(std::string_view text) override { output += text; }
  void failed(const Failure& failure) override { failures.push_back(failure); }
  void warned(std::string_view message) override { warnings.emplace_back(message); }
  void traced(Topic topic, std::string_view subject, std::string_view detail) override;
  void presented(const Image& /*screen*/) override { frameTimes.push_back(phone.now()); }
  void gaveUp(std::string_view callback, const Thread& /*thread*/) override {
    abandoned.emplace_back(callback);
  }
  void rejected(const InputEvent& /*event*/, std::string_view reason) override {
    rejections.emplace_back(reason);
  }
};

// A Lua MIDlet, main.lua, whose startApp is `body`. It starts on line 1, and sees `midp`,
// `candybar`, `self` and `display`.
GuestFactory luaStartApp(std::string_view body, Milliseconds cpuLimit = std::chrono::seconds(60));

// What that MIDlet prints in its first ten seconds, followed by its uncaught errors' messages.
std::string luaOutput(std::string_view body, Suite suite = TestPhone::emptySuite());

}  // namespace candybar
