// Where the system keeps things. A folder that is named here may not exist yet.
#pragma once

#include <filesystem>

namespace candybar {

// The folder of the running program's file.
std::filesystem::path programFolder();

// Candybar's own folders for this user.
std::filesystem::path userDataFolder();
std::filesystem::path userCacheFolder();

std::filesystem::path userHomeFolder();
std::filesystem::path userPicturesFolder();

std::filesystem::path dejaVuFontFolder();
std::filesystem::path wenQuanYiFontFolder();

}  // namespace candybar
