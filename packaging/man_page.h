#pragma once

#include <string>

namespace candybar {

// Puts every command, option and setting into a man page, in place of the two comments that say
// where they go.
std::string completeManPage(std::string frame);

}  // namespace candybar
