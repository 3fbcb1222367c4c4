#pragma once

#include <string_view>

#include "base/text.h"

namespace candybar::library {

// The letters and digits of a text, in the form in which titles are compared: in lower case, with
// no accents, and with full-width forms as ASCII. "Éclair: 2" and "eclair2" give the same.
Text searchTextOf(std::string_view text);

}  // namespace candybar::library
