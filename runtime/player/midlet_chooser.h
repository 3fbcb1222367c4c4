#pragma once

#include <memory>
#include <optional>
#include <string>

#include "launch/launch.h"

namespace candybar {

// The list of a suite's MIDlets, as a phone shows it. It is a MIDlet like any other: a driver runs
// `launch()` until it ends, and then runs the choice.
class MidletChooser {
public:
  // A choice is this request with its MIDlet filled in.
  explicit MidletChooser(LaunchRequest request);

  // Whether a request names a suite of several MIDlets, and no number. Throws UsageError and
  // FileError.
  static bool isNeededFor(const LaunchRequest& request);

  // A `problem`, such as why the last choice did not start, is shown first.
  Launch launch(std::string problem = {}) const;

  // Nothing if the user chose Exit, or the run was ended from outside.
  std::optional<LaunchRequest> takeChoice();

private:
  LaunchRequest request_;
  std::shared_ptr<int> choice_;  // The MIDlet's number, or 0.
};

// What stands for a launch between two games: it has only the settings for all suites.
Launch launchOfNoSuite(const LaunchRequest& request, std::string title);

}  // namespace candybar
