#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>

#include "host/cpu_timer.h"
#include "system/machine.h"

namespace candybar {

// Runs the threads' turns, and limits how long one can take.
//
// Drawing and allocating cost no emulated time, so a turn that does a great deal of them is charged
// for it afterwards. That is the same on every host. Any other long turn is found by a timer on the
// host's CPU. Hosts differ in speed, so all that the timer may do is ask the guest to halt.
class Watchdog {
public:
  explicit Watchdog(Machine& machine);

  // For a whole program, so a library must not call it. `handler` is called, in a signal handler,
  // if a guest uses `patience` more CPU time after it was asked to halt. Nothing can unwind such a
  // call, so all that a program can do is end.
  static void setStuckHandler(void (*handler)(), Milliseconds patience);

  // Has later turns timed. To be called again after a fork, whose child has no timer.
  void start();

  // `handler` is called, in a signal handler, at each tick from when a halt is requested.
  void setHaltHandler(std::function<void()> handler) { onHaltRequest_ = std::move(handler); }

  // The CPU time that one turn may take.
  void setLimit(Milliseconds limit) { limit_ = limit; }

  // For the phone.

  void runTurn();

  // See Phone::setStopFlag.
  void setStopFlag(const std::atomic<bool>* flag) { stopFlag_ = flag; }
  bool stopRequested() const { return stopFlag_ != nullptr && stopFlag_->load(); }

  // For guests.

  // The turn is over its limit, and the current thread should call `halt`. It is cheap to ask.
  bool haltRequested() const { return haltRequested_.load(std::memory_order_relaxed); }

  // The turn has done enough drawing and allocating to fill its slice.
  bool isSpent() const { return machine_.heap.work() > workAllowed_; }

  // Halts the phone, and says why. Each halt leaves later turns less time, so that even many
  // looping threads cannot hold up destroyApp.
  std::string halt();

private:
  void tick(Milliseconds used);

  Machine& machine_;
  std::function<void()> onHaltRequest_;
  const std::atomic<bool>* stopFlag_ = nullptr;
  Milliseconds limit_;
  std::uint64_t workAllowed_ = std::numeric_limits<std::uint64_t>::max();

  // The signal handler shares these.
  std::atomic<Milliseconds> turnTime_{};
  std::atomic<Milliseconds> turnLimit_{};
  std::atomic<bool> haltRequested_ = false;

  std::optional<CpuTimer> timer_;
};

}  // namespace candybar
