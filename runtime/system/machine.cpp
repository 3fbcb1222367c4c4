#include "system/machine.h"

#include <utility>

#include "base/text.h"
#include "system/handset.h"

namespace candybar {

Machine::Machine(Settings chosen)
    : settings(std::move(chosen)),
      graphics(heap, settings.screen, {.strict = settings.strict}),
      scheduler(heap, journal) {}

std::optional<std::string> Machine::getProperty(std::string_view key) const {
  if (key.empty()) throw IllegalArgumentException("the name of a property cannot be empty");
  const std::string encoding = toUpperAscii(settings.encoding);
  const std::pair<std::string_view, std::string_view> properties[] = {
      {"microedition.configuration", "CLDC-1.1"},
      {"microedition.encoding", encoding},
      {"microedition.locale", settings.locale},
      {"microedition.platform", platformOf(settings)},
      {"microedition.profiles", "MIDP-2.0"},
  };
  for (const auto& [name, value] : properties) {
    if (name == key) return std::string(value);
  }
  return std::nullopt;
}

}  // namespace candybar
