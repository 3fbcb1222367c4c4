#pragma once

#include <string>

#include "suite/suite.h"

namespace candybar {

// Marks a JAR of Java classes that was packed from a folder, and so was made for no other phone.
constexpr std::string_view packerAttribute = "Packed-By";

// The bytes of a JAR with the suite's attributes and files, less those that only its author needs.
// They depend on names and content alone. Throws FileError.
std::string packSuite(const Suite& suite);

}  // namespace candybar
