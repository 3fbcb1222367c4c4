#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "graphics/bitmap.h"
#include "gui/layout.h"

namespace candybar::window {

// Enlarges a frame by any factor, through any filter. Along each axis a new pixel is a mix of two
// neighbours in the frame, and the filters differ only in the shares. Each row of the frame is
// widened once, and the result's rows are mixed from those.
class Enlarger {
public:
  // The two pixels at `first` and after it, and their shares in 256ths, which add up to 256 at
  // most.
  struct Taps {
    std::vector<int> first;
    // Each share fills both halves of its word, ready to multiply two channels.
    std::vector<std::uint32_t> firstShare;
    std::vector<std::uint32_t> secondShare;
  };

  // The scale must not reduce.
  Enlarger(const Bitmap& frame, Scale scale, Filter filter);

  // Quickest from the top down.
  void makeRow(std::size_t y, Argb* row);

private:
  const Argb* widened(int sourceY);

  const Bitmap& frame_;
  int width_;
  Taps across_;
  Taps down_;
  std::vector<Argb> paddedRow_;               // Of the frame, so that every pixel has a next one.
  std::array<std::vector<Argb>, 2> widened_;  // An even row and an odd one.
  std::array<int, 2> widenedY_{-1, -1};
};

// The lines of the filter `lcd` alone, for a picture that has more pixels than the grid has cells.
class LcdGrid {
public:
  // The scale must not reduce.
  LcdGrid(Size cells, Scale scale);

  void dimRow(std::size_t y, Argb* row) const;

private:
  int width_;
  // The light that each column and row keeps, in the form of a tap's share.
  std::vector<std::uint32_t> across_;
  std::vector<std::uint32_t> down_;
};

}  // namespace candybar::window
