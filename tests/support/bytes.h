// The pieces of binary files that tests make.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>

namespace candybar {

inline std::string bytesOf(std::initializer_list<int> values) {
  return {values.begin(), values.end()};
}

inline std::string bigEndian(std::size_t value, int size) {
  std::string bytes;
  while (size-- > 0) bytes.push_back(static_cast<char>(value >> 8 * size));
  return bytes;
}

}  // namespace candybar
