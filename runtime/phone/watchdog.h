#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "system/machine.h"

namespace candybar {

// Runs the threads' turns, and keeps any of them from having the host to itself.
//
// Drawing and allocating cost no emulated time, so a turn that does a flood of them is charged for
// it afterwards. That is the same on every host. The rest goes by a timer on the host's CPU, and
// so may do only two things: have a thread take a break that no guest can see, and halt the phone.
// The phone must run on the host thread that started the timer.
class Watchdog {
public:
  // Runs in a signal handler, on top of the thread that is barked at.
  using Alert = std::function<void(const void* interruptedInstruction)>;

  explicit Watchdog(Machine& machine);
  ~Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

  // Starts the timer. To be called again after a fork, whose child has none.
  void start();
  void setAlert(Alert alert) { alert_ = std::move(alert); }

  // The CPU time that one turn may take.
  void setLimit(Milliseconds limit) { limit_ = limit; }

  // For the phone.

  // Runs a turn, or what is left of one, until it ends or takes a break.
  void runTurn();

  // Starts the wait for the next break, or says that there will be none.
  void beginStint(bool endsInBreak);
  bool wantsBreak() const;

  // Cuts the limit of the turn under way, because a user is waiting for its end.
  void hurry();

  // For guests.

  // The current thread should call takeBreak and look at isOverdue. It is cheap to ask.
  bool isBarking() const { return barking_.load(std::memory_order_relaxed); }

  // The turn has done enough bulk work to fill its slice.
  bool isSpent() const { return machine_.heap.work() > workAllowed_; }

  // Lets the driver run, if it wants to. Throws ThreadTerminated.
  void takeBreak();

  bool isOverdue() const { return turnTime_.load() >= turnLimit_.load(); }

  // Halts the phone for an overdue turn, and says why. Each halt leaves later turns less time, so
  // that even a crowd of such threads cannot hold up destroyApp.
  std::string halt();

private:
  struct Timer;
  void tick(Milliseconds passed, const void* instruction);

  Machine& machine_;
  Alert alert_;
  std::unique_ptr<Timer> timer_;
  Milliseconds limit_;
  Time turnStart_{};
  std::uint64_t workAtStart_ = 0;
  std::uint64_t workAllowed_ = 0;

  // The signal handler shares these.
  std::atomic<Milliseconds> turnTime_{};
  std::atomic<Milliseconds> turnLimit_{};
  std::atomic<Milliseconds> stintTime_{};
  std::atomic<bool> endsInBreak_ = false;
  std::atomic<bool> barking_ = false;
};

}  // namespace candybar
