#include "mascot/formats/bit_reader.h"

#include <fmt/core.h>

#include "base/exceptions.h"

namespace candybar::mascot {

BitReader::BitReader(std::string_view bytes, std::string_view format, std::string_view magic)
    : bytes_(bytes), format_(format), position_(magic.size() * 8) {
  if (!bytes.starts_with(magic)) refuse(fmt::format("it does not start with \"{}\"", magic));
}

std::uint32_t BitReader::bits(int count) {
  expectBits(count);
  const std::uint64_t start = position_;
  position_ += count;
  std::uint64_t window = 0;
  for (std::uint64_t at = (position_ + 7) / 8; at > start / 8; --at) {
    window = window << 8 | static_cast<unsigned char>(bytes_[at - 1]);
  }
  return static_cast<std::uint32_t>(window >> start % 8 & ((std::uint64_t{1} << count) - 1));
}

int BitReader::signedBits(int count) {
  const int unused = 32 - count;
  return static_cast<int>(bits(count) << unused) >> unused;
}

AffineTrans BitReader::matrix() {
  AffineTrans matrix;
  for (auto& row : matrix.rows) {
    for (int& element : row) element = signedWord();
  }
  return matrix;
}

int BitReader::version() {
  const int number = word();
  if (number < 2 || number > 5) refuse(fmt::format("its version is {}, not 2 to 5", number));
  return number;
}

void BitReader::refuse(std::string_view problem) const {
  throw RuntimeException(fmt::format("not a usable {} file: {}", format_, problem));
}

}  // namespace candybar::mascot
