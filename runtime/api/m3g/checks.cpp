#include "m3g/checks.h"

#include <fmt/core.h>

#include <cmath>

#include "base/exceptions.h"
#include "base/phrases.h"

namespace candybar::m3g {

void checkConstant(std::string_view what, int value, int first, int last) {
  if (value >= first && value <= last) return;
  throw IllegalArgumentException(fmt::format("{} is not a valid {}", value, what));
}

void checkRange(std::string_view what, double value, double least, double most) {
  if (value >= least && value <= most) return;
  // The sign of a NaN depends on the processor, so it must not be printed.
  throw IllegalArgumentException(std::isnan(value) ? fmt::format("{} is not a number", what)
                                                   : fmt::format("{} is {:g}, outside {:g} to {:g}",
                                                                 what, value, least, most));
}

void checkLength(std::string_view what, std::size_t length, std::size_t needed) {
  if (length >= needed) return;
  throw IllegalArgumentException(fmt::format("{} has {}, but needs {}", what,
                                             counted(static_cast<std::int64_t>(length), "element"),
                                             needed));
}

void checkIndex(std::string_view what, int index, std::size_t count) {
  if (index >= 0 && static_cast<std::size_t>(index) < count) return;
  throw IndexOutOfBoundsException(
      count == 0 ? fmt::format("there is no {} {}: there are none", what, index)
                 : fmt::format("{} {} is outside 0 to {}", what, index, count - 1));
}

}  // namespace candybar::m3g
