#pragma once

#include <string>

#include "suite/suite.h"

namespace candybar {

// The bytes of a JAR with the suite's attributes and files, less those that only its author needs.
// They depend on names and content alone. Throws FileError.
std::string packSuite(const Suite& suite);

}  // namespace candybar
