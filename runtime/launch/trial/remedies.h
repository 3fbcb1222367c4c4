// Settings that get a game going which fails, refuses to start or shows gibberish. Each is adopted
// only if a trial with it shows that it helps.
#pragma once

#include "launch/guess/habits.h"
#include "launch/trial/search.h"

namespace candybar::trial {

// May adopt "skip-null-images", "encoding", "date", "device" with "platform", "memory", "locale",
// "sync-paint" or "screen".
void cureFailures(Search& search, const guess::Habits& habits);

// May adopt "encoding".
void cureGibberish(Search& search);

}  // namespace candybar::trial
