// What `candybar info` says of an M3G file.
#pragma once

#include <filesystem>

namespace candybar {

bool isModelFile(const std::filesystem::path& file);

// Prints its objects, and returns the exit status. Its folder stands for the suite's root.
int describeModel(const std::filesystem::path& file);

}  // namespace candybar
