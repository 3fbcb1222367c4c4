// Bounds the CPU time of a check without making its verdict depend on the host's speed.
#pragma once

#include <chrono>

#include "phone/effort.h"
#include "phone/phone.h"
#include "testing/check/isolation.h"

namespace candybar {

constexpr Effort effortToFork{1500};
constexpr Effort effortToLaunch{5000};

// Thrown by a player that is asked to go on when its budget is spent.
struct BudgetSpent {};

class Budget {
public:
  static constexpr Effort unlimited = Effort::max() / 200;

  // The estimate misses some work, such as Lua code that only computes. So the budget is also spent
  // once the real CPU time is a third over the `whole` check's budget, and when the user asks to
  // stop.
  Budget(Effort limit, Effort whole);

  void spend(Effort effort) { spent_ += effort; }
  Effort spent() const { return spent_; }
  Effort left() const { return limit_ - spent_; }
  bool isSpent();

  // Whether real CPU time has run out, so that another run may get further or less far.
  bool hasTimedOut() const { return ForkPool::cpuTime() > cpuLimit_; }

  // While it lives, only a percentage of what is left may be spent.
  class Share {
  public:
    Share(Budget& budget, int percent);
    ~Share() { budget_.limit_ = outerLimit_; }
    Share(const Share&) = delete;
    Share& operator=(const Share&) = delete;

  private:
    Budget& budget_;
    Effort outerLimit_;
  };

private:
  Effort spent_{};
  Effort limit_;
  std::chrono::microseconds cpuLimit_;
  Effort nextClockReading_{};
};

}  // namespace candybar
