#pragma once

#include "lcdui/display.h"
#include "phone/lifecycle.h"
#include "suite/suite.h"
#include "system/machine.h"

namespace candybar {

// The phone as its MIDlet sees it.
struct Platform {
  Platform(const Settings& settings, Suite application)
      : suite(std::move(application)),
        machine(settings),
        display(Display::create(machine)),
        lifecycle(machine, *display) {}

  const Suite suite;
  Machine machine;
  const Ref<Display> display;
  Lifecycle lifecycle;
};

}  // namespace candybar
