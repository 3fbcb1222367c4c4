// A suite's "Name: value" attributes, from its JAD or its manifest.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace candybar {

using Properties = std::map<std::string, std::string, std::less<>>;

// Lines that are no attribute are skipped, as phones do. A repeated name keeps its last value.
Properties parseJad(std::string_view bytes);

// As parseJad, except that any line that starts with a space continues the one before.
Properties parseManifest(std::string_view bytes);

}  // namespace candybar
