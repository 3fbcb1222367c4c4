#include "m3g/loader/file_reader.h"

#include <bit>
#include <cmath>
#include <string>

#include "base/exceptions.h"

namespace candybar::m3g {

float FileReader::float32() {
  const std::uint32_t bits = uint32();
  const auto value = std::bit_cast<float>(bits);
  if (bits == 0 || std::isnormal(value)) return value;
  if (!std::isfinite(value)) throw IOException("a number is infinite or NaN");
  expect(false, "a number is denormal or a negative zero");
  return 0;
}

bool FileReader::boolean() {
  const int value = byte();
  expect(value <= 1, "a boolean is neither 0 nor 1");
  return value != 0;
}

std::string_view FileReader::string() {
  const std::string_view text = bytes(rest_.find('\0'));
  bytes(1);
  return text;
}

void FileReader::expect(bool holds, std::string_view problem) const {
  if (!holds && isStrict_) throw IOException(std::string(problem));
}

void FileReader::refuseShortData() {
  throw IOException("the data end too soon");
}

}  // namespace candybar::m3g
