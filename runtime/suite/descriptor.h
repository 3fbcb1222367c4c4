// A suite's "Name: value" attributes, from its JAD or its manifest.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace candybar {

using Properties = std::map<std::string, std::string, std::less<>>;

constexpr std::string_view manifestPath = "/META-INF/MANIFEST.MF";

// Lines that are no attribute are skipped, as phones do. A repeated name keeps its last value.
Properties parseJad(std::string_view bytes);

// As parseJad, except that any line that starts with a space continues the one before.
Properties parseManifest(std::string_view bytes);

// The reverse of parsing. A manifest gains Manifest-Version if it has none.
std::string formatJad(const Properties& attributes);
std::string formatManifest(Properties attributes);

}  // namespace candybar
