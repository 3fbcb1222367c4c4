// Decides which of the builds that are known a suite is. docs/saves.md has the rules in words.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "launch/identity/fingerprint.h"

namespace candybar::identity {

// One game for one phone, through all its versions and wherever it has been.
struct Build {
  std::string key;
  std::vector<Fingerprint> fingerprints;  // Oldest first.
};

// Whether it is empty, or what an IDE or `candybar new` fills in.
bool isPlaceholderVendor(std::string_view vendor);

// Whether `a` is the game that was seen earlier as `b`, though perhaps for another phone.
bool isSameGame(const Fingerprint& a, const Fingerprint& b);

// The build that had just this content at just this place. A quick fingerprint is enough.
const Build* findUnchanged(const Fingerprint& print, const std::vector<Build>& builds);

// The build that the suite is a copy, a rebuild or another version of. Null if there is none, or if
// several fit equally well. The builds with the keys `closed` take nothing but copies.
const Build* recognise(const Fingerprint& print, const std::vector<Build>& builds,
                       const std::set<std::string>& closed = {});

}  // namespace candybar::identity
