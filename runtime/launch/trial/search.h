#pragma once

#include <optional>
#include <string>

#include "launch/hints.h"
#include "launch/trial/trial.h"

namespace candybar::trial {

// The best phone so far for a MIDlet, and how it ran there.
class Search {
public:
  // `settings` are those that the hints give.
  Search(Subject& subject, Settings settings, Hints hints)
      : subject_(subject), settings_(std::move(settings)), known_(std::move(hints)) {}

  const Suite& suite() const { return subject_.suite(); }
  const Settings& settings() const { return settings_; }
  const Trial& trial() const { return trial_; }

  // What has been adopted.
  const Hints& found() const { return found_; }

  // Whether no firm hint has decided this setting.
  bool isOpen(const std::string& name) const {
    return !known_.contains(name) || isGuessed(known_, name);
  }

  // Nothing if a setting is not open, if they change nothing, or if the effort is spent.
  std::optional<Trial> attempt(const SettingTexts& changes);
  std::optional<Trial> attemptSteering(Key first, Key second);

  // Leaves out settings that are not open. Without a trial, the last one stands.
  void adopt(const Hints& changes, std::optional<Trial> trial = std::nullopt);

private:
  Subject& subject_;
  Settings settings_;
  Hints known_;
  Hints found_;
  Trial trial_;
};

}  // namespace candybar::trial
