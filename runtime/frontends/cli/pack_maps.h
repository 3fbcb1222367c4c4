#pragma once

#include "suite/suite.h"

namespace candybar {

// Loads each map from the files that are to be packed, if the suite's code uses candybar.Map.
// Prints the problems, and throws FileError if any fails.
void checkMapsToPack(const Suite& suite);

}  // namespace candybar
