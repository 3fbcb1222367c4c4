#pragma once

#include <filesystem>
#include <span>
#include <system_error>

namespace candybar {

// Waits until all of these files, which share a file system, are on the disk.
std::error_code syncFiles(std::span<const std::filesystem::path> files);

}  // namespace candybar
