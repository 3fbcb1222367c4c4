#pragma once

#include <vector>

#include "player/states/history.h"

namespace candybar {

// Gives a phone the events of an input script, and follows how far it has come.
class ScriptFeed {
public:
  ScriptFeed() = default;

  // The events are in the order of their times. Unless it `repeats`, they can be sent only once.
  ScriptFeed(std::vector<InputEvent> events, bool repeats);

  // Sends all that come after the place.
  void sendFrom(ScriptPlace place, Phone& phone);

  // Takes every event that the phone delivers, whether it is the script's or not.
  void noteDelivered(const InputEvent& event);

  // Where another phone must take the script up, to go on from this time.
  ScriptPlace placeAt(Time time) const;

  // The first `expect` or `screenshot` that has not been reached, or null.
  const InputEvent* nextCheck() const;

private:
  std::vector<InputEvent> events_;
  bool repeats_ = false;
  std::vector<Time> times_;  // Of those that were sent.
  std::vector<InputEvent> checks_;
  std::size_t delivered_ = 0;
  std::size_t checksReached_ = 0;
  ScriptPlace passed_;
};

}  // namespace candybar
