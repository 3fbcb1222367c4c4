#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "mascot/arithmetic.h"

namespace candybar::mascot {

// Reads a file's numbers, lowest bit first. Whatever is wrong with a file is a RuntimeException,
// as the API specifies.
class BitReader {
public:
  // `format` names the kind of file in messages. The file must start with `magic`.
  BitReader(std::string_view bytes, std::string_view format, std::string_view magic);

  // Up to 32 bits.
  std::uint32_t bits(int count);

  // From 1 to 32 bits, of which the highest is the sign.
  int signedBits(int count);

  int byte() { return static_cast<int>(bits(8)); }
  int word() { return static_cast<int>(bits(16)); }
  int signedWord() { return signedBits(16); }

  // Twelve signed words, row by row.
  AffineTrans matrix();

  // The version of an MBAC or MTRA file.
  int version();

  void alignToByte() { position_ = (position_ + 7) / 8 * 8; }
  void seek(std::uint64_t byteOffset) { position_ = byteOffset * 8; }

  // For a check before memory is set aside.
  void expectBytes(std::uint64_t count) const { expectBits(count * 8); }

  void require(bool holds, std::string_view problem) const {
    if (!holds) refuse(problem);
  }
  [[noreturn]] void refuse(std::string_view problem) const;

private:
  void expectBits(std::uint64_t count) const {
    require(position_ + count <= std::uint64_t{bytes_.size()} * 8, "it ends too soon");
  }

  std::string_view bytes_;
  std::string_view format_;
  std::uint64_t position_;  // In bits.
};

}  // namespace candybar::mascot
