#pragma once

#include <compare>
#include <string>

namespace candybar {

// Whom saves and settings belong to. It stays the same through edits, moves and upgrades.
struct SuiteId {
  std::string vendor;
  std::string name;
  std::string path;  // Set only for a suite that gives itself no name.

  auto operator<=>(const SuiteId&) const = default;

  // A file name that is safe whatever the suite is called, and differs from every other suite's
  // even where letter case does not count: "tailwind-5f0e3a9c1b27d486".
  std::string key() const;
};

}  // namespace candybar
