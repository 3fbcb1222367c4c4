// zstd, at a level that is quick enough to use between two frames.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace candybar {

// What the bytes have in common with `reference` takes next to no room. The same reference is then
// needed to decompress them.
std::string compress(std::string_view bytes, std::string_view reference = {});

// Nothing if they are damaged, or would come to more than `limit` bytes.
std::optional<std::string> decompress(std::string_view packed, std::size_t limit,
                                      std::string_view reference = {});

}  // namespace candybar
