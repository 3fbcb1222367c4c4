#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace candybar::m3g {

// Reads the fundamental types of an M3G file in turn. Throws IOException at the end of its bytes,
// and for a value that the format forbids.
class FileReader {
public:
  FileReader(std::string_view bytes, bool isStrict) : rest_(bytes), isStrict_(isStrict) {}

  std::string_view rest() const { return rest_; }
  bool isAtEnd() const { return rest_.empty(); }

  std::string_view bytes(std::size_t count) {
    if (count > rest_.size()) refuseShortData();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  // A reader of the next bytes, which this one skips.
  FileReader part(std::size_t count) { return readerOf(bytes(count)); }
  FileReader readerOf(std::string_view other) const { return {other, isStrict_}; }

  // An unsigned number of 1, 2 or 4 bytes.
  std::uint32_t number(int width) {
    std::uint32_t value = 0;
    const std::string_view taken = bytes(width);
    for (int i = 0; i < width; ++i) {
      value |= std::uint32_t{static_cast<std::uint8_t>(taken[i])} << 8 * i;
    }
    return value;
  }

  int byte() { return static_cast<int>(number(1)); }
  std::uint32_t uint32() { return number(4); }

  // Also for a UInt32 that the API takes as an int, and refuses if it is negative.
  std::int32_t int32() { return static_cast<std::int32_t>(number(4)); }

  float float32();
  bool boolean();
  std::string_view string();

  // For a rule of the format whose breach leaves the meaning clear. Only a strict reader throws.
  void expect(bool holds, std::string_view problem) const;

protected:
  [[noreturn]] static void refuseShortData();

private:
  std::string_view rest_;
  bool isStrict_;
};

}  // namespace candybar::m3g
