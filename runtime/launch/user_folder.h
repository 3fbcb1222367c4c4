#pragma once

#include <filesystem>

namespace candybar {

// Candybar's folder under one of the XDG base folders, which is named by its variable and by its
// usual place in the home folder.
std::filesystem::path userFolder(const char* variable, const char* usualPlace);

}  // namespace candybar
