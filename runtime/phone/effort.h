#pragma once

#include <chrono>

namespace candybar {

class Phone;

// An estimate of CPU time, made only from what the emulated phone counts. So it is the same in
// every run and on every host.
using Effort = std::chrono::microseconds;

// Of all that the phone has done so far.
Effort effortOf(Phone& phone);

}  // namespace candybar
