#pragma once

#include <array>
#include <optional>

#include "testing/check/player.h"

namespace candybar {

// Growth is judged on this many cycles or more, each followed by this much play.
constexpr int leastCycles = 5;
constexpr Time cycleRest = Milliseconds(200);

// What a MIDlet holds after each cycle of a script.
class Growth {
public:
  // Measures nothing for a script with too few cycles.
  explicit Growth(const std::vector<InputEvent>& events);

  // Runs the player, whose events have been sent, past the last cycle.
  void measure(ScriptPlayer& player);

  // Whether something has grown with every cycle, and a long rest has not undone it.
  bool persists(ScriptPlayer& player);

  // Takes the same play without its transitions, since a game may grow by merely running.
  std::optional<Finding> beyond(const Growth& control) const;

private:
  std::vector<Time> times_;
  std::array<std::vector<std::int64_t>, 3> series_;  // Emptied when one is cleared of suspicion.
};

}  // namespace candybar
