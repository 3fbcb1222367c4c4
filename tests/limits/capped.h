#pragma once

#include "support/process.h"
#include "support/words.h"

namespace candybar {

// Runs the built program after a line of shell, which may set limits for it.
inline ProcessResult runAfter(const std::string& shell, const Words& arguments,
                              const std::filesystem::path& folder = ".") {
  const Words prefix{"sh", "-c", shell + R"( && exec "$0" "$@")", candybarProgram()};
  return Process(prefix + arguments, folder).wait();
}

}  // namespace candybar
