#pragma once

#include <array>
#include <optional>

#include "launch/launch.h"
#include "player/held_controls.h"

namespace candybar {

// Autofire, and arrows that press digits. They stand between a player's keys and the session, so a
// recording holds what the phone got and an input script passes them by. Both act only on a Canvas:
// the phone's own screens read the arrows, and would take autofire for many choices.
class KeyAids {
public:
  struct Options {
    bool arrowsAsDigits = false;
    std::optional<Time> autofirePeriod;  // From one press to the next.

    static Options of(const UserSettings& settings, const Launch& launch);
  };

  // The state of the phone.
  struct Moment {
    Time now{};
    bool showsCanvas = false;
  };

  // Autofire begins after this long, so that a tap in a game's menu is still one press.
  static constexpr Time autofireDelay = Milliseconds(200);

  explicit KeyAids(std::function<void(InputEvent)> send) : send_(std::move(send)) {}

  // They count from each key's next press.
  void setOptions(const Options& options) { options_ = options; }

  // Takes any event of the player's.
  void handle(InputEvent event, Moment moment);

  // When autofire next presses or releases its keys, which may be `never`.
  Time nextAutofireTime() const { return nextAutofire_; }
  void autofireIfDue(Moment moment);

  // Keeps autofire going when a load or a rewind has moved the clock.
  void followClock(Time now);

  // Forgets the held keys, for a phone that has not seen them pressed.
  void reset();

private:
  struct Press {
    Key sent;
    bool repeats;
  };

  void sendChanges();

  std::function<void(InputEvent)> send_;
  Options options_;
  std::array<std::optional<Press>, keyCount> presses_;  // By the key that the player holds.
  KeySet down_;
  Time nextAutofire_ = never;
  Time autofirePeriod_{};
  bool betweenShots_ = false;
};

}  // namespace candybar
