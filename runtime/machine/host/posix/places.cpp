#include "host/places.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace candybar {
namespace {

std::filesystem::path pathInEnvironment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::filesystem::path xdgFolder(const char* variable, const char* placeInHome) {
  // The XDG specification says to ignore a relative path.
  const std::filesystem::path base = pathInEnvironment(variable);
  if (base.is_absolute()) return base / "candybar";
  return userHomeFolder() / placeInHome / "candybar";
}

}  // namespace

std::filesystem::path programFolder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path userDataFolder() {
  return xdgFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path userCacheFolder() {
  return xdgFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path userHomeFolder() {
  std::filesystem::path home = pathInEnvironment("HOME");
  if (const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr) home = user->pw_dir;
  return home;
}

std::filesystem::path userPicturesFolder() {
  return userHomeFolder() / "Pictures";
}

// The fonts are where Debian and Ubuntu install them.
std::filesystem::path dejaVuFontFolder() {
  return "/usr/share/fonts/truetype/dejavu";
}

std::filesystem::path wenQuanYiFontFolder() {
  return "/usr/share/fonts/X11/misc";
}

}  // namespace candybar
