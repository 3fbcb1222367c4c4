#pragma once

#include <memory>
#include <span>

#include "jvm/classes/loader.h"
#include "jvm/code/code.h"
#include "jvm/translator/pause_point.h"

namespace candybar::jvm {

// Verifies a method that has bytecode, and turns it into instructions on registers. What it names
// in other classes is left for Op::link, and what is wrong with it becomes an Op::refuse.
std::shared_ptr<Code> translate(Loader& loader, Method& method);

// In the order of the instructions. The first call for a method translates it again.
std::span<const PausePoint> pausePointsOf(Loader& loader, Code& code);

}  // namespace candybar::jvm
