#pragma once

#include "support/process.h"

namespace candybar {

// Runs the built program after a line of shell, which may set limits for it.
inline ProcessResult runAfter(const std::string& shell, std::vector<std::string> arguments,
                              const std::filesystem::path& folder = ".") {
  arguments.insert(arguments.begin(),
                   {"sh", "-c", shell + R"( && exec "$0" "$@")", candybarProgram()});
  return Process(arguments, folder).wait();
}

}  // namespace candybar
