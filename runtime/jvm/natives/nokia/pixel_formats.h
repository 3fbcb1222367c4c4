// The ways in which DirectGraphics keeps pixels in arrays.
#pragma once

#include <cstdint>

#include "graphics/pixels.h"

namespace candybar::jvm {

// Some bits of a pixel, which stand for a level from 0 to 255.
class PixelChannel {
public:
  constexpr PixelChannel() = default;
  constexpr PixelChannel(int bits, int shift)
      : bits_(bits), shift_(shift), most_((1U << bits) - 1), scale_((255U << 16) / most_) {}

  constexpr bool exists() const { return bits_ != 0; }
  constexpr Argb level(std::uint32_t pixel) const {
    return ((pixel >> shift_ & most_) * scale_ + 0x8000) >> 16;
  }
  constexpr std::uint32_t pack(Argb level) const { return (level & 0xff) >> (8 - bits_) << shift_; }

private:
  int bits_ = 0;
  int shift_ = 0;
  std::uint32_t most_ = 0;
  std::uint32_t scale_ = 0;
};

struct NokiaPixelFormat {
  // Takes a TYPE_ constant, or throws IllegalArgumentException if it is not for such an array.
  static const NokiaPixelFormat& find(int number, int elementBits);

  // A gray is an amount of ink, so 0 is white.
  Argb decode(std::uint32_t pixel) const {
    if (ink.exists()) return alphaMask | (255 - ink.level(pixel)) * 0x010101;
    return (alpha.exists() ? alpha.level(pixel) << 24 : alphaMask) | red.level(pixel) << 16 |
           green.level(pixel) << 8 | blue.level(pixel);
  }
  std::uint32_t encode(Argb color) const;

  int number;
  int bits;
  PixelChannel alpha{};
  PixelChannel red{};
  PixelChannel green{};
  PixelChannel blue{};
  PixelChannel ink{};
  bool vertical = false;  // A byte holds a column of eight pixels, with the top one in bit 0.
};

// Where the pixels of a picture lie in an array. The offset and the scan length count pixels.
class PackedLayout {
public:
  struct Place {
    std::int64_t index;
    int shift;
  };

  // The size must not be empty.
  PackedLayout(const NokiaPixelFormat& format, int offset, int scanlength, Size size);

  // Throws ArrayIndexOutOfBoundsException unless an array of this length has every pixel.
  void check(std::int64_t length) const;

  Place placeOf(Point pixel) const {
    if (vertical_) {
      const std::int64_t row = std::int64_t{offset_ / scanlength_} + pixel.y;
      return {(row >> 3) * scanlength_ + offset_ % scanlength_ + pixel.x,
              static_cast<int>(row & 7)};
    }
    const std::int64_t position = offset_ + std::int64_t{pixel.y} * scanlength_ + pixel.x;
    const int later = static_cast<int>(~position & ((1 << packing_) - 1));
    return {position >> packing_, later * bits_};
  }

private:
  int bits_;
  int packing_;  // An element holds 2 to this power of pixels.
  bool vertical_;
  int offset_;
  int scanlength_;
  Size size_;
};

}  // namespace candybar::jvm
