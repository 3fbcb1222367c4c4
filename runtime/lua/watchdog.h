#pragma once

#include <csignal>
#include <cstdint>
#include <ctime>

#include "system/scheduler.h"

namespace candybar::lua {

// Interrupts a Lua thread that keeps the host to itself. A hook that counted instructions would
// slow every script by more than half, so a signal from a CPU timer sets one only when needed.
// The phone must run on the host thread that made it.
class Watchdog {
public:
  Watchdog(const Scheduler& scheduler, Milliseconds limit);
  ~Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

  // Again after a fork, whose child has no timers.
  void arm();

  Milliseconds limit() const { return limit_; }

private:
  static void onSignal(int signal, siginfo_t* details, void* context);
  void tick();

  const Scheduler& scheduler_;
  Milliseconds limit_;
  timer_t timer_{};
  std::uint64_t lastTurn_ = 0;
  int ticksInTurn_ = 0;
};

}  // namespace candybar::lua
