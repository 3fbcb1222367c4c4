#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <unordered_map>
#include <vector>

#include "jvm/threads/java_thread.h"

namespace candybar::jvm {

// Java's monitors. The owner is in the object's header, and only an object that some thread is
// waiting for has queues. A monitor passes straight to the thread that has waited longest, so a
// game loop that holds its lock nearly all the time cannot starve the key handler.
class Monitors {
public:
  static constexpr std::uint16_t mostEntries = std::numeric_limits<std::uint16_t>::max();

  // The threads are in the order of their numbers.
  Monitors(Scheduler& scheduler, const std::vector<std::unique_ptr<JavaThread>>& threads)
      : scheduler_(scheduler), threads_(threads) {}

  // The common cases. They return false, having done nothing, if the full function is needed.
  static bool tryEnter(const JavaThread& thread, Instance& object) {
    if (object.owner != 0) [[unlikely]] {
      if (object.owner != thread.number || object.entries == mostEntries) return false;
    }
    object.owner = thread.number;
    ++object.entries;
    return true;
  }
  static bool tryExit(const JavaThread& thread, Instance& object) {
    if (object.owner != thread.number || object.watched) [[unlikely]] {
      return false;
    }
    if (--object.entries == 0) [[likely]] {
      object.owner = 0;
    }
    return true;
  }

  void enter(JavaThread& thread, Instance& object);

  // These throw IllegalMonitorStateException unless the thread owns the monitor.
  void exit(const JavaThread& thread, Instance& object);
  void wait(JavaThread& thread, Instance& object, std::int64_t milliseconds);
  void notify(const JavaThread& thread, Instance& object, bool all);

  // Threads join their queues again as they are resumed, and then noteAllAwaited is due.
  void listFields(Fields& fields);
  void noteAllAwaited();

private:
  struct Queues {
    std::vector<JavaThread*> entering;
    std::vector<JavaThread*> waiting;  // For a notification.
  };

  Queues& watch(Instance& object);
  void join(std::vector<JavaThread*>& queue, JavaThread& thread);
  void rejoin(JavaThread& thread, Instance& object);
  void unwatchIfIdle(Instance& object);
  void release(Instance& object);
  void noteWhoIsAwaited(const Instance& object);
  void awaitOwnership(JavaThread& thread, Instance& object);

  Scheduler& scheduler_;
  const std::vector<std::unique_ptr<JavaThread>>& threads_;
  std::unordered_map<const Instance*, Queues> queues_;  // Of the objects that are `watched`.
  std::uint64_t lastTicket_ = 0;
};

}  // namespace candybar::jvm
