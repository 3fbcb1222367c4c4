#include "launch/hints.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "base/text.h"
#include "launch/guess/guess.h"
#include "system/settings.h"

namespace candybar {

Hints hintsOf(const Suite& suite, bool isJava) {
  Hints hints = guess::phoneFor(suite, isJava);
  for (const SettingInfo& setting : SettingInfo::all()) {
    const std::string attribute = fmt::format("Candybar-{}", setting.name);
    for (const auto& [name, value] : suite.properties) {
      if (!equalIgnoringCase(name, attribute)) continue;
      try {
        Settings().set(setting.name, value);
      } catch (const UsageError& error) {
        throw FileError(
            {suite.origin, 0, fmt::format("in the attribute {}, {}", name, error.what())});
      }
      hints[std::string(setting.name)] = {value, "its attribute " + name};
    }
  }
  return hints;
}

}  // namespace candybar
