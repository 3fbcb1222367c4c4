#pragma once

#include <memory>

#include "phone/lifecycle.h"
#include "phone/watchdog.h"
#include "suite/suite.h"
#include "system/machine.h"

namespace candybar {

class Display;
class Mixer;
class RecordDatabase;
class RecordStores;

// The phone as its MIDlet sees it.
struct Platform {
  Platform(const Settings& settings, Suite application, std::shared_ptr<RecordDatabase> database);
  ~Platform();

  // Lets go of the MIDlet's objects, once no thread is left.
  void release();

  const Suite suite;
  Machine machine;
  Watchdog watchdog{machine};
  const std::unique_ptr<RecordStores> stores;
  const std::unique_ptr<Mixer> mixer;
  const Ref<Display> display;
  Lifecycle lifecycle;
};

}  // namespace candybar
