// Command lines, put together from parts.
#pragma once

#include <string>
#include <vector>

namespace candybar {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The option that picks the MIDlet of this name, from those that a JAD lists.
inline Words midletOption(const std::string& jad, const std::string& name) {
  const std::size_t end = jad.find(": " + name + ",");
  const std::size_t start = jad.rfind('-', end) + 1;
  return {"--midlet", jad.substr(start, end - start)};
}

}  // namespace candybar
