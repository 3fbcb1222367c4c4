#include "launch/user_folder.h"

#include <pwd.h>
#include <unistd.h>

namespace candybar {
namespace {

std::filesystem::path pathInEnvironment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path userFolder(const char* variable, const char* usualPlace) {
  // The XDG specification says to ignore a relative path.
  const std::filesystem::path base = pathInEnvironment(variable);
  if (base.is_absolute()) return base / "candybar";
  std::filesystem::path home = pathInEnvironment("HOME");
  if (const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr) home = user->pw_dir;
  return home / usualPlace / "candybar";
}

}  // namespace candybar
