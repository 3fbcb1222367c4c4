// A JAR was built for one phone and seldom says which. This guesses it, from the most reliable
// evidence first. A wrong guess is worse than none, so weak evidence counts only if nothing else
// contradicts it.
#pragma once

#include "launch/hints.h"

namespace candybar::guess {

// The suite itself or its earlier build, if that is a JAR which `candybar pack` did not make. An
// author's own suite must not change its phone with its name, its art or its code. May be null.
const Suite* jarBuiltForPhone(const Suite& suite);

// Gives any of "device", "screen" and "cpu".
Hints phoneFor(const Suite& suite, bool isJava);

}  // namespace candybar::guess
