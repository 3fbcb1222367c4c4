#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace candybar {

// Why a file cannot be read as text, if it has the mark that Windows programs put on "Unicode".
inline std::optional<std::string> encodingProblem(std::string_view bytes) {
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return std::nullopt;
  return "it is saved as UTF-16; save it as UTF-8";
}

}  // namespace candybar
