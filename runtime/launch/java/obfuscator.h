#pragma once

#include "suite/suite.h"

namespace candybar::java {

// The suite without the code that it never uses, and with short names for all but its MIDlets.
// Throws FileError.
Suite obfuscate(Suite suite);

}  // namespace candybar::java
