// The JAD that goes with a packed JAR.
#pragma once

#include <filesystem>
#include <string>

#include "suite/suite.h"

namespace candybar::java {

constexpr const char* jarUrlAttribute = "MIDlet-Jar-URL";

// What the JAD beside `jar` should hold. If that is the project's own, it keeps every line but the
// JAR's URL and size. Throws FileError if someone's other JAD is in the way.
std::string jadFor(const Suite& suite, const std::filesystem::path& jar, std::size_t jarSize);

bool wasWrittenByPacking(const std::filesystem::path& jad);

}  // namespace candybar::java
