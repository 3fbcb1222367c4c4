#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "launch/trial/findings.h"

namespace candybar::trial {

// The place in the user's cache folder for the findings on one MIDlet. The cache only saves time,
// so an entry that is damaged or cannot be written is no error.
class CachedFindings {
public:
  // These are all that `study` depends on.
  CachedFindings(const Suite& suite, const std::string& className, const Hints& hints);

  std::optional<Findings> load() const;
  void store(const Findings& findings) const;

private:
  std::filesystem::path file_;
};

}  // namespace candybar::trial
