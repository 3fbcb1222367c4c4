#pragma once

#include <cstdint>
#include <vector>

#include "graphics/bitmap.h"
#include "gui/layout.h"

namespace candybar::window {

// Reduces a frame by any factor. It averages down the frame's columns, and then across.
class Reducer {
public:
  // The pixels of the frame that each reduced pixel covers along an axis.
  struct Footprints {
    std::size_t taps = 0;  // The most that any covers.
    std::vector<int> first;
    // In 256ths. The shares of every first pixel come first, then those of every second one.
    std::vector<std::uint32_t> shares;
  };

  Reducer(const Bitmap& frame, Scale scale);

  void makeRow(std::size_t y, Argb* row);

private:
  void averageColumns(std::size_t y);

  const Bitmap& frame_;
  int width_;
  Footprints across_;
  Footprints down_;
  std::vector<Argb> columns_;  // Padded, so that every footprint has all the taps.
};

}  // namespace candybar::window
