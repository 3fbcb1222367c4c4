#include "launch/trial/search.h"

namespace candybar::trial {

std::optional<Trial> Search::attempt(const SettingTexts& changes) {
  UserSettings changed{settings_};
  for (const auto& [name, value] : changes) {
    if (!isOpen(name)) return std::nullopt;
    // A size that is worked out from a MIDlet's drawing may be one that no setting takes.
    if (!SettingInfo::named(name)->parse(changed, value)) return std::nullopt;
  }
  if (!changes.empty() && settings_ == static_cast<const Settings&>(changed)) return std::nullopt;
  return subject_.run({.settings = changed});
}

std::optional<Trial> Search::attemptSteering(Key first, Key second) {
  return subject_.run({.settings = settings_, .steering = {first, second}});
}

void Search::adopt(const Hints& changes, std::optional<Trial> trial) {
  for (const auto& [name, hint] : changes) {
    if (!isOpen(name)) continue;
    settings_.set(name, hint.value);
    found_[name] = hint;
  }
  if (trial) trial_ = std::move(*trial);
}

}  // namespace candybar::trial
