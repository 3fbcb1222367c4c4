// MIDlets that call the whole API at random, with arguments that are often hostile, from several
// threads and from inside callbacks. Each call must give a result or a guest's exception.
#pragma once

#include "phone/guest.h"
#include "support/memory_resources.h"

namespace candybar::fuzz {

struct CallPlan {
  std::uint32_t seed = 0;
  int calls = 0;
  bool isTraced = false;  // Whether the MIDlet prints each call before it makes it.

  // The suite, whose files serve as arguments.
  std::shared_ptr<MemoryResources> resources;

  // Random calls seldom build a scene that can be drawn. If this names an M3G file, most calls are
  // M3G's, on that file's objects, and its World is drawn between them.
  std::string model;
};

// Each prints "returned NAME" the first time that a member of the API gives a result, and ends
// itself only in the last fifth of its calls.
GuestFactory randomJavaCalls(const CallPlan& plan);
GuestFactory randomLuaCalls(const CallPlan& plan);

}  // namespace candybar::fuzz
