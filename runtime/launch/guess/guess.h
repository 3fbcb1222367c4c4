// A JAR was built for one phone and seldom says which. This works it out from what evidence there
// is, the soundest first. A wrong guess is worse than none, so weak evidence has to be unopposed.
#pragma once

#include "launch/hints.h"

namespace candybar::guess {

// Gives any of "device", "screen" and "cpu".
Hints phoneFor(const Suite& suite, bool isJava);

}  // namespace candybar::guess
