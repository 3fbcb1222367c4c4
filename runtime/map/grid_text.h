// The numbers of a plain grid, as people type them, spreadsheets save them and programs list them.
#pragma once

#include <limits>

#include "map/source.h"

namespace candybar::maps {

struct GridNumbers {
  // A spreadsheet's cell with nothing in it.
  static constexpr std::int64_t blank = std::numeric_limits<std::int64_t>::min();

  Size size;
  HeapVector<std::int64_t> values;  // Row by row.
  HeapVector<int> rowLines;
  bool isSourceCode = false;
};

// With `columns`, line breaks mean nothing. Nothing if the rows do not make a rectangle.
// Throws Unreadable.
std::optional<GridNumbers> parseGrid(const Source& source, std::string_view text,
                                     std::optional<int> columns);

}  // namespace candybar::maps
