#pragma once

#include <memory>
#include <span>
#include <vector>

#include "jvm/threads/java_thread.h"
#include "jvm/threads/monitors.h"
#include "system/scheduler.h"

namespace candybar::jvm {

// The Java sides of the phone's threads, and what they wait for.
class Threads {
public:
  Threads(Vm& vm, Scheduler& scheduler)
      : vm_(vm), scheduler_(scheduler), monitors_(scheduler, all_) {}

  // Null unless the thread is in a Scope.
  static JavaThread* of(const Thread& thread) {
    return static_cast<JavaThread*>(thread.guestState());
  }
  JavaThread& current() const { return *of(scheduler_.currentThread()); }

  // In the order of their numbers, idle ones included.
  std::span<const std::unique_ptr<JavaThread>> all() const { return all_; }

  // Gives the current thread a Java side, and takes it back.
  void enter();
  void leave() { idle_.emplace_back(&current())->serve(nullptr); }

  Monitors& monitors() { return monitors_; }
  Signal& classInitialised() { return classInitialised_; }

  // The frames are listed with the scheduler's stacks.
  void listFields(Fields& fields);

private:
  JavaThread& add();

  Vm& vm_;
  Scheduler& scheduler_;
  std::vector<std::unique_ptr<JavaThread>> all_;
  std::vector<JavaThread*> idle_;
  Monitors monitors_;
  Signal classInitialised_;
};

}  // namespace candybar::jvm
