#include "launch/trial/search.h"

namespace candybar::trial {

std::optional<Trial> Search::attempt(const SettingTexts& changes) {
  Plan plan{.settings = settings_};
  for (const auto& [name, value] : changes) {
    if (!isOpen(name)) return std::nullopt;
    plan.settings.set(name, value);
  }
  if (!changes.empty() && plan.settings == settings_) return std::nullopt;
  return subject_.run(plan);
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
