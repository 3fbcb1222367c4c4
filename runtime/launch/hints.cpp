#include "launch/hints.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/text.h"

namespace candybar {
namespace {

// Nokia's phones scaled a game from this size, as "176,208". They ignored a senseless one.
void addNokiaScreenHint(const Suite& suite, SettingTexts& hints) {
  std::string size =
      toLowerAscii(suite.property("Nokia-MIDlet-Original-Display-Size").value_or(""));
  std::ranges::replace(size, ',', 'x');
  const auto screen = std::ranges::find(SettingInfo::all(), "screen", &SettingInfo::name);
  if (Settings parsed; screen->parse(parsed, size)) hints["screen"] = size;
}

}  // namespace

SettingTexts hintsOf(const Suite& suite) {
  SettingTexts hints;
  addNokiaScreenHint(suite, hints);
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
      hints[std::string(setting.name)] = value;
    }
  }
  return hints;
}

}  // namespace candybar
