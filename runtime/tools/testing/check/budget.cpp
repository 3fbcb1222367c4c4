#include "testing/check/budget.h"

#include "host/stop_signals.h"

namespace candybar {

Budget::Budget(Effort limit, Effort whole) : limit_(limit), cpuLimit_(whole + whole / 3) {
#ifdef CANDYBAR_SANITIZE
  cpuLimit_ *= 20;  // Such a build is many times slower, but must reach the same verdicts.
#endif
}

bool Budget::isSpent() {
  if (spent_ >= limit_ || stopSignalCame()) return true;
  if (spent_ < nextClockReading_) return false;
  if (hasTimedOut()) return true;
  nextClockReading_ = spent_ + Effort(500);
  return false;
}

Budget::Share::Share(Budget& budget, int percent) : budget_(budget), outerLimit_(budget.limit_) {
  budget.limit_ = budget.spent_ + budget.left() * percent / 100;
}

}  // namespace candybar
