#pragma once

#include <cstdint>

namespace candybar::mascot {

// How a polygon is combined with what is behind it. The numbers are those of files and commands.
enum class Blend : std::uint8_t { replace, half, add, subtract };

// Which of its corners' depths a polygon is sorted by.
enum class SortBy : std::uint8_t { average, nearest, farthest };

struct Material {
  bool operator==(const Material&) const = default;

  Blend blend = Blend::replace;
  SortBy sortBy = SortBy::average;
  bool hasColorKey = false;  // The texture's palette entry 0 is clear.
  bool isDoubleSided = false;
  bool isLit = false;
  bool reflects = false;  // It shows the sphere map, if it is lit.
};

}  // namespace candybar::mascot
