// What can be learnt of a JAR only by reading all of its code and by trying it. That is done once,
// and the answer is kept in the user's cache folder.
#pragma once

#include <string>

#include "launch/hints.h"
#include "rms/store_data.h"

namespace candybar::trial {

struct Findings {
  Hints hints;  // They replace only tentative ones.
  bool readsOnlyDigits = false;
};

// The suite must be a JAR, and `settings` those that `hints` give.
Findings study(const Suite& suite, const std::string& className, const Settings& settings,
               const Hints& hints);

// Whether the MIDlet, on a copy of these saves, throws an error on one phone and not on the other.
bool failsOnlyOn(const Settings& one, const Settings& other, const Suite& suite,
                 const std::string& className, const StoreSnapshot& saves);

}  // namespace candybar::trial
