// The compiler's own vectors, of a size that every processor has, for scaling the screen.
#pragma once

#include <cstdint>
#include <cstring>

namespace candybar::window {

constexpr int lanes = 4;
using Pixels = std::uint32_t __attribute__((vector_size(16)));
using Channels = std::uint16_t __attribute__((vector_size(16)));

// A share that is multiplied by this fills both halves of its word, ready to weigh two channels.
constexpr std::uint32_t bothHalves = 0x10001;

template <class Value>
Value load(const std::uint32_t* from) {
  Value value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

constexpr int paddedToLanes(int count) {
  return (count + lanes - 1) / lanes * lanes;
}

}  // namespace candybar::window
