#include "mascot/formats/bmp.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "base/limits.h"
#include "mascot/formats/bit_reader.h"

namespace candybar::mascot {
namespace {

constexpr std::uint64_t fileHeaderBytes = 14;
constexpr std::uint64_t os2HeaderBytes = 12;
constexpr std::uint64_t windowsHeaderBytes = 40;  // Later versions add to it.

struct BmpHeader {
  Size size;
  bool isTopDown = false;
  int pixelBits = 0;
  std::uint32_t colorCount = 0;
  int colorBytes = 0;
  std::uint64_t paletteOffset = 0;
  std::uint64_t pixelOffset = 0;
};

BmpHeader readBmpHeader(BitReader& in) {
  BmpHeader header;
  in.seek(fileHeaderBytes - 4);
  header.pixelOffset = in.bits(32);
  const std::uint64_t headerBytes = in.bits(32);
  const bool isOs2 = headerBytes == os2HeaderBytes;
  in.require(isOs2 || headerBytes >= windowsHeaderBytes, "its header is of an unknown kind");

  const std::int64_t width = isOs2 ? in.word() : in.signedBits(32);
  const std::int64_t height = isOs2 ? in.word() : in.signedBits(32);
  const auto fits = [](std::int64_t side) {
    return side >= 1 && side <= limits::mascotTextureSide;
  };
  if (!fits(width) || !fits(std::abs(height))) {
    in.refuse(fmt::format("it is {}x{}, and a side must be 1 to {}", width, std::abs(height),
                          limits::mascotTextureSide));
  }
  header.size = {static_cast<int>(width), static_cast<int>(std::abs(height))};
  header.isTopDown = height < 0;

  in.word();  // The number of planes.
  header.pixelBits = in.word();
  in.require(header.pixelBits == 1 || header.pixelBits == 4 || header.pixelBits == 8,
             "it does not have a palette of 2, 16 or 256 colours");
  if (!isOs2) {
    in.require(in.bits(32) == 0, "it is compressed");
    in.seek(fileHeaderBytes + 32);
    header.colorCount = in.bits(32);
  }
  const std::uint32_t mostColors = 1U << header.pixelBits;
  if (header.colorCount == 0 || header.colorCount > mostColors) header.colorCount = mostColors;
  header.colorBytes = isOs2 ? 3 : 4;
  header.paletteOffset = fileHeaderBytes + headerBytes;

  // Some games' files have an offset that points into the palette.
  const std::uint64_t paletteBytes = std::uint64_t{header.colorCount} * header.colorBytes;
  header.pixelOffset = std::max(header.pixelOffset, header.paletteOffset + paletteBytes);
  return header;
}

std::array<Argb, 256> readPalette(BitReader& in, const BmpHeader& header) {
  std::array<Argb, 256> palette{};
  palette.fill(alphaMask);
  in.seek(header.paletteOffset);
  for (std::uint32_t i = 0; i < header.colorCount; ++i) {
    palette[i] |= in.bits(8 * header.colorBytes);
  }
  palette[0] &= ~alphaMask;
  return palette;
}

}  // namespace

Bitmap readBmp(std::string_view bytes) {
  BitReader in(bytes, "BMP", "BM");
  const BmpHeader header = readBmpHeader(in);
  const std::array<Argb, 256> palette = readPalette(in, header);
  const auto [width, height] = header.size;
  const std::uint64_t rowBytes = (width * header.pixelBits + 7) / 8;
  const std::uint64_t stride = (rowBytes + 3) / 4 * 4;
  in.seek(header.pixelOffset);
  in.expectBytes(stride * (height - 1) + rowBytes);

  Bitmap bitmap{header.size, std::vector<Argb>(header.size.area())};
  const unsigned mask = (1U << header.pixelBits) - 1;
  auto pixel = bitmap.pixels.begin();
  for (int y = 0; y < height; ++y) {
    const std::string_view row =
        bytes.substr(header.pixelOffset + stride * (header.isTopDown ? y : height - 1 - y));
    for (int bit = 0; bit < width * header.pixelBits; bit += header.pixelBits) {
      // A byte's first pixel is in its highest bits.
      const unsigned byte = static_cast<unsigned char>(row[bit / 8]);
      *pixel++ = palette[byte >> (8 - header.pixelBits - bit % 8) & mask];
    }
  }
  return bitmap;
}

}  // namespace candybar::mascot
