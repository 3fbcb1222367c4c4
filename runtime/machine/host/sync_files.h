#pragma once

#include <filesystem>
#include <span>
#include <system_error>

namespace candybar {

// Waits until all of these files are on the disk. That takes about as long as waiting for one.
std::error_code syncFiles(std::span<const std::filesystem::path> files);

}  // namespace candybar
