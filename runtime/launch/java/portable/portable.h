// What it takes for a JAR to run on real phones and on other emulators.
#pragma once

#include <string>
#include <vector>

#include "launch/java/sources/sources.h"
#include "suite/suite.h"

namespace candybar::java {

bool usesMapClass(const Resources& resources);

// If its code uses candybar.Map, the suite gains its maps as plain data, and a candybar.Map in MIDP
// that reads them. Throws FileError.
Suite withPortableMaps(Suite suite, const Warner& warn);

// Each completes "It runs only on Candybar, because ...".
std::vector<std::string> reasonsToNeedCandybar(const Resources& resources);

// A class that emulators take but a phone refuses, as a library's may be.
std::optional<std::string> findUnpreverifiedClass(const Resources& resources);

}  // namespace candybar::java
