#include <cstdlib>

#include "fuzz/targets/targets.h"
#include "m3g/model_writer.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar::fuzz {

// CANDYBAR_ROUNDS asks for more.
TEST_CASE("An M3G scene with random changes is refused, or can be used", "[fuzz][m3g]") {
  const char* asked = std::getenv("CANDYBAR_ROUNDS");
  const int rounds = asked != nullptr ? std::atoi(asked) : 300;
  Dice dice(1);
  std::string objects;
  int usable = 0;
  for (int round = 0; round < rounds; ++round) {
    if (round % 100 == 0) objects = m3g::writer::everyClass();
    // A change that leaves the file usable is kept, so that they add up.
    std::string changed = objects;
    m3g::writer::mutateObjects(changed, dice);
    CAPTURE(round);
    if (!tryM3g(changed)) continue;
    objects = changed;
    ++usable;
  }
  CHECK(usable > rounds / 10);
  CHECK(usable < rounds);
}

}  // namespace candybar::fuzz
