#include "suite/descriptor.h"

#include <vector>

#include "base/text.h"

namespace candybar {
namespace {

Properties parseAttributes(std::string_view bytes, bool (*continues)(std::string_view line)) {
  const std::string text = decodeTextFile(bytes);
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!lines.empty() && line.starts_with(' ') && continues(line)) {
      lines.back() += line.substr(1);
    } else {
      lines.emplace_back(line);
    }
  }

  Properties properties;
  for (const std::string_view line : lines) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    properties[std::string(trim(line.substr(0, colon)))] = trim(line.substr(colon + 1));
  }
  return properties;
}

}  // namespace

Properties parseJad(std::string_view bytes) {
  // A JAD has no continuation lines, but some are copied from a manifest that had them.
  return parseAttributes(
      bytes, [](std::string_view line) { return line.find(':') == std::string_view::npos; });
}

Properties parseManifest(std::string_view bytes) {
  return parseAttributes(bytes, [](std::string_view) { return true; });
}

}  // namespace candybar
