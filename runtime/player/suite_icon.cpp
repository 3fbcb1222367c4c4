#include "player/suite_icon.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/errors.h"
#include "base/exceptions.h"

namespace candybar {
namespace {

// A phone (w) with its screen (s) on a tile (.), whose corners are clear.
constexpr std::array<std::string_view, 16> stockIconRows{
    "  ............  ",  //
    " .............. ",  //
    ".....wwwwww.....",  //
    "....wwwwwwww....",  //
    "....wssssssw....",  //
    "....wssssssw....",  //
    "....wssssssw....",  //
    "....wssssssw....",  //
    "....wwwwwwww....",  //
    "....ww.ww.ww....",  //
    "....wwwwwwww....",  //
    "....ww.ww.ww....",  //
    "....wwwwwwww....",  //
    ".....wwwwww.....",  //
    " .............. ",  //
    "  ............  ",
};

Bitmap stockIcon(std::string_view name) {
  constexpr Argb tiles[] = {0xFFE2574C, 0xFFEE9422, 0xFF35A566, 0xFF17A2B0, 0xFF8E62D6, 0xFFD8519B};
  std::size_t sum = 0;
  for (const char c : name) sum += static_cast<unsigned char>(c);
  const Argb tile = tiles[sum % std::size(tiles)];
  Bitmap icon{{stockIconRows.size(), stockIconRows.size()}};
  for (const std::string_view row : stockIconRows) {
    for (const char pixel : row) {
      const Argb phone = pixel == 'w' ? 0xFFFFFFFF : 0xFF232B3E;
      icon.pixels.push_back(pixel == ' ' ? 0 : (pixel == '.' ? tile : phone));
    }
  }
  return icon;
}

std::optional<Bitmap> readIcon(const Suite& suite, const std::string& path) {
  constexpr Size largest{1024, 1024};
  try {
    const auto bytes = suite.resources->read(path);
    if (!bytes || !Rect::of(largest).contains(Rect::of(measureImage(*bytes)))) return std::nullopt;
    return decodeImage(*bytes);
  } catch (const Throwable&) {
    return std::nullopt;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

}  // namespace

Bitmap iconFor(const Suite& suite, std::size_t midlet) {
  const std::vector<MidletEntry> midlets = suite.midlets();
  const bool isKnown = midlet < midlets.size();
  for (const std::string& path :
       {isKnown ? midlets[midlet].icon : "", suite.property("MIDlet-Icon").value_or("")}) {
    if (auto picture = readIcon(suite, path)) return std::move(*picture);
  }
  return stockIcon(isKnown ? midlets[midlet].name : suite.name());
}

Bitmap fitIcon(const Bitmap& picture, int side) {
  const auto [width, height] = picture.size;
  const int longest = std::max(width, height);
  const int fitted = longest > side ? side : side / longest * longest;
  const Size size{std::max(1, width * fitted / longest), std::max(1, height * fitted / longest)};
  const Point corner{(side - size.width) / 2, (side - size.height) / 2};

  Bitmap icon{{side, side}, std::vector<Argb>(Size{side, side}.area())};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Point from{x * width / size.width, y * height / size.height};
      const Point to{(x + 1) * width / size.width, (y + 1) * height / size.height};
      icon.pixels[(corner.y + y) * side + corner.x + x] = averageOf(
          picture, Rect::at(from, {std::max(1, to.x - from.x), std::max(1, to.y - from.y)}));
    }
  }
  return icon;
}

}  // namespace candybar
