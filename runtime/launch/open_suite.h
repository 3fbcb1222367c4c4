// Finds a suite by what a user calls it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "suite/suite.h"

namespace candybar {

// Takes a folder, a .lua, .jar or .jad file, or the name of a bundled suite. Throws UsageError if
// there is no such thing, and FileError if it is no suite.
Suite openSuite(const std::string& name);

// The folders of the suites that come with Candybar, sorted.
std::vector<std::filesystem::path> bundledSuites();

}  // namespace candybar
