#pragma once

#include <string_view>

#include "system/observer.h"

namespace candybar {

// Remembers what the phone has last refused a MIDlet, since that is the likeliest cause of an error
// that comes soon after.
class RefusalAdvice {
public:
  void note(Refusal refusal, Time now) {
    refusal_ = refusal;
    time_ = now;
  }

  // What to tell the player of a failure at this time. Empty if no refusal explains it.
  std::string_view at(Time now) const;

private:
  Refusal refusal_{};
  Time time_ = -never;
};

}  // namespace candybar
