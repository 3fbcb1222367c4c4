// The checks of arguments that M3G's classes share. `what` names the argument in the message.
#pragma once

#include <cstddef>
#include <string_view>

namespace candybar::m3g {

// These throw IllegalArgumentException. The first is for a run of symbolic constants.
void checkConstant(std::string_view what, int value, int first, int last);
void checkRange(std::string_view what, double value, double least, double most);  // Refuses NaN.
void checkLength(std::string_view what, std::size_t length, std::size_t needed);

// Throws IndexOutOfBoundsException.
void checkIndex(std::string_view what, int index, std::size_t count);

}  // namespace candybar::m3g
