#include "m3g/appearance/pixel_formats.h"

#include <algorithm>
#include <array>
#include <vector>

#include "m3g/appearance/image2d.h"

namespace candybar::m3g {
namespace {

constexpr Argb rgbMask = ~alphaMask;
constexpr Argb greyStep = 0x010101;

// With the weights of ITU-R BT.601, in 256ths.
Argb luminanceOf(Argb pixel) {
  return (77 * (pixel >> 16 & 0xff) + 150 * (pixel >> 8 & 0xff) + 29 * (pixel & 0xff)) >> 8;
}

}  // namespace

std::size_t bytesPerPixel(int format) {
  constexpr std::array<std::size_t, 5> sizes{1, 1, 2, 3, 4};
  return sizes[format - Image2D::ALPHA];
}

void unpackPixels(int format, std::string_view bytes, std::span<Argb> pixels) {
  const char* in = bytes.data();
  const auto at = [&in](int offset) -> Argb { return static_cast<std::uint8_t>(in[offset]); };
  const auto fill = [&](std::size_t step, const auto& read) {
    for (Argb& pixel : pixels) {
      pixel = read();
      in += step;
    }
  };
  switch (format) {
    case Image2D::ALPHA: return fill(1, [&] { return at(0) << 24 | rgbMask; });
    case Image2D::LUMINANCE: return fill(1, [&] { return alphaMask | at(0) * greyStep; });
    case Image2D::LUMINANCE_ALPHA: return fill(2, [&] { return at(1) << 24 | at(0) * greyStep; });
    case Image2D::RGB: return fill(3, [&] { return alphaMask | at(0) << 16 | at(1) << 8 | at(2); });
    default: return fill(4, [&] { return at(3) << 24 | at(0) << 16 | at(1) << 8 | at(2); });
  }
}

void unpackIndexed(int format, std::string_view indices, std::string_view palette,
                   std::span<Argb> pixels) {
  const std::size_t length = paletteEntries * bytesPerPixel(format);
  std::string whole(palette.substr(0, length));
  whole.resize(length);
  std::array<Argb, paletteEntries> colors{};
  unpackPixels(format, whole, colors);
  std::ranges::transform(indices.substr(0, pixels.size()), pixels.begin(),
                         [&](char index) { return colors[static_cast<std::uint8_t>(index)]; });
}

std::string packPixels(int format, std::span<const Argb> pixels) {
  std::string bytes(pixels.size() * bytesPerPixel(format), '\0');
  const auto fill = [&](auto... shifts) {
    char* out = bytes.data();
    for (const Argb pixel : pixels) ((*out++ = static_cast<char>(pixel >> shifts)), ...);
  };
  switch (format) {
    case Image2D::ALPHA: fill(24); break;
    case Image2D::LUMINANCE: fill(0); break;
    case Image2D::LUMINANCE_ALPHA: fill(0, 24); break;
    case Image2D::RGB: fill(16, 8, 0); break;
    default: fill(16, 8, 0, 24);
  }
  return bytes;
}

IndexedPixels packIndexed(int format, std::span<const Argb> pixels) {
  // A hash table of places in `colors`, counted from 1. It is sparse, so searches are short.
  constexpr int hashBits = 12;
  std::array<std::uint16_t, 1 << hashBits> places{};
  std::vector<Argb> colors;
  std::string indices(pixels.size(), '\0');
  char* out = indices.data();
  for (const Argb pixel : pixels) {
    std::size_t slot = (pixel * 0x9e3779b1U) >> (32 - hashBits);
    while (places[slot] != 0 && colors[places[slot] - 1] != pixel) {
      slot = (slot + 1) % places.size();
    }
    if (places[slot] == 0) {
      if (colors.size() == paletteEntries) return {};
      colors.push_back(pixel);
      places[slot] = static_cast<std::uint16_t>(colors.size());
    }
    *out++ = static_cast<char>(places[slot] - 1);
  }
  return {std::move(indices), packPixels(format, colors)};
}

void convertPixels(int format, std::span<const Argb> source, bool hasAlpha,
                   std::span<Argb> pixels) {
  const auto fill = [&](const auto& convert) {
    std::ranges::transform(source, pixels.begin(), convert);
  };
  switch (format) {
    case Image2D::ALPHA:
      return fill(
          [&](Argb pixel) { return (hasAlpha ? pixel : luminanceOf(pixel) << 24) | rgbMask; });
    case Image2D::LUMINANCE:
      return fill([](Argb pixel) { return alphaMask | luminanceOf(pixel) * greyStep; });
    case Image2D::LUMINANCE_ALPHA:
      return fill([](Argb pixel) { return (pixel & alphaMask) | luminanceOf(pixel) * greyStep; });
    case Image2D::RGB: return fill([](Argb pixel) { return pixel | alphaMask; });
    default: return fill([](Argb pixel) { return pixel; });
  }
}

}  // namespace candybar::m3g
