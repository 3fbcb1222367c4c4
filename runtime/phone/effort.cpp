#include "phone/effort.h"

#include "phone/phone.h"

namespace candybar {

// The rates were fitted to the CPU time of real games.
Effort effortOf(Phone& phone) {
  const Machine& machine = phone.machine();
  const auto turns = static_cast<std::int64_t>(machine.scheduler.turnCount());
  const auto bytesDrawn = static_cast<std::int64_t>(machine.heap.work());
  return Effort(machine.bytecodesRun / 1400 + turns + bytesDrawn / 10'000);
}

}  // namespace candybar
