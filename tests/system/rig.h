#pragma once

#include <string>
#include <vector>

#include "system/machine.h"

namespace candybar {

// A machine with no phone around it.
struct Rig {
  Ref<Thread> start(std::function<void()> body) {
    return scheduler.spawn(Thread::Role::guest, "", std::move(body));
  }

  void note(const std::string& what) {
    log.push_back(what + "@" + std::to_string(toMilliseconds(scheduler.now())));
  }

  void runUntil(Time end) {
    while (scheduler.now() < end) {
      scheduler.hasReadyThread() ? scheduler.runOneTurn()
                                 : scheduler.advanceTo(std::min(scheduler.nextWakeTime(), end));
    }
  }

  Machine machine{{}};
  Scheduler& scheduler = machine.scheduler;
  std::vector<std::string> log;
};

using Log = std::vector<std::string>;

}  // namespace candybar
