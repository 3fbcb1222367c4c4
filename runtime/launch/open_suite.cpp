#include "launch/open_suite.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "suite/suite_files.h"

namespace candybar {

Suite openSuite(const std::string& name) {
  std::error_code ignored;
  if (std::filesystem::exists(name, ignored)) return readSuite(name);
  std::string names;
  for (const std::filesystem::path& folder : bundledSuites()) {
    if (equalIgnoringCase(folder.filename().string(), name)) return readSuite(folder);
    names.append(names.empty() ? "" : ", ").append(folder.filename().string());
  }
  throw UsageError(
      fmt::format("{}: no such file, folder or suite (the bundled suites are: {})", name, names));
}

std::vector<std::filesystem::path> bundledSuites() {
  return entriesOf(installedDataFolder() / "midlets");
}

}  // namespace candybar
