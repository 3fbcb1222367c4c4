#pragma once

#include "suite/suite.h"

namespace candybar {

// If the attributes name no MIDlet that the suite has, declares each class that can be one.
void addUndeclaredMidlets(Suite& suite);

}  // namespace candybar
