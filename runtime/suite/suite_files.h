// The forms that a suite takes on disk. docs/suites.md describes them.
#pragma once

#include <filesystem>
#include <vector>

#include "suite/suite.h"

namespace candybar {

// Takes a folder, or a .lua, .jar or .jad file. The suite always has MIDlet-Name, and has MIDlet-1
// if it has a main.lua. Throws FileError if it is no suite.
Suite readSuite(const std::filesystem::path& path);

// Whether its files hold the class or module of any MIDlet that it declares.
bool hasMidletCode(const Suite& suite);

// Whether the suite is one script, its origin, with no resources.
bool isLoneScript(const Suite& suite);

// What is in a folder, sorted and without hidden files. Nothing if it cannot be read.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

}  // namespace candybar
