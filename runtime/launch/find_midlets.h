#pragma once

#include "suite/suite.h"

namespace candybar {

// Gives a JAR whose attributes name no MIDlet one MIDlet-n for each class that can be one.
void addUndeclaredMidlets(Suite& suite);

}  // namespace candybar
