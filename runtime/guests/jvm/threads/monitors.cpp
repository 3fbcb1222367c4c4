#include "jvm/threads/monitors.h"

#include "jvm/classes/exceptions.h"
#include "system/scheduler.h"

namespace candybar::jvm {
namespace {

void checkOwner(const JavaThread& thread, const Instance& object) {
  if (object.owner != thread.number) {
    throw IllegalMonitorStateException("the thread is not synchronized on the object");
  }
}

}  // namespace

void Monitors::enter(JavaThread& thread, Instance& object) {
  if (!scheduler_.isResuming()) {
    if (tryEnter(thread, object)) return;
    if (object.owner == thread.number) throw StackOverflowError("a monitor was entered too often");
    join(watch(object).entering, thread);
    noteWhoIsAwaited(object);
  }
  awaitOwnership(thread, object);
}

void Monitors::exit(const JavaThread& thread, Instance& object) {
  checkOwner(thread, object);
  if (--object.entries == 0) release(object);
}

void Monitors::wait(JavaThread& thread, Instance& object, std::int64_t milliseconds) {
  struct {
    JavaThread& thread;
    std::uint16_t entries;
    void listFields(Fields& fields) {
      fields.within("entries", entries, 1, mostEntries);
      fields("notified", thread.notified);
      fields("ticket", thread.ticket);
    }
  } held{thread, object.entries};

  Activity activity(scheduler_, "Object.wait", "monitor", held);
  if (!activity.isResuming()) {
    if (milliseconds < 0) throw IllegalArgumentException("the timeout is negative");
    checkOwner(thread, object);
    scheduler_.throwIfInterrupted();
    join(watch(object).waiting, thread);
    release(object);
    thread.notified = false;
  }
  bool mustEnter = false;
  if (activity.enters("awaitNotification")) {
    if (activity.isResuming()) {
      thread.notified ? rejoin(thread, object) : join(watch(object).waiting, thread);
    }
    // Like a sleep, it ends on a whole millisecond, so that a steady loop does not drift.
    const Time deadline = milliseconds == 0 ? never
                                            : std::chrono::floor<Milliseconds>(scheduler_.now()) +
                                                  fromMilliseconds(milliseconds);
    const auto isOver = [&] { return thread.notified || thread.served()->isInterrupted(); };
    scheduler_.waitUntil(thread.monitorChanged, isOver, deadline);
    mustEnter = !thread.notified;
  }
  if (mustEnter) {
    std::erase(watch(object).waiting, &thread);
    unwatchIfIdle(object);
  }
  if (activity.enters("enter")) mustEnter ? enter(thread, object) : awaitOwnership(thread, object);
  object.entries = held.entries;
  if (!thread.notified) scheduler_.throwIfInterrupted();
}

void Monitors::notify(const JavaThread& thread, Instance& object, bool all) {
  checkOwner(thread, object);
  if (!object.watched) return;
  auto& [entering, waiting] = watch(object);
  const auto end = all || waiting.empty() ? waiting.end() : waiting.begin() + 1;
  for (JavaThread* woken : std::span(waiting.begin(), end)) {
    woken->notified = true;
    woken->awaited = &object;
    join(entering, *woken);
  }
  waiting.erase(waiting.begin(), end);
  noteWhoIsAwaited(object);
}

Monitors::Queues& Monitors::watch(Instance& object) {
  object.watched = true;
  return queues_[&object];
}

// A resumed thread has its ticket already.
void Monitors::join(std::vector<JavaThread*>& queue, JavaThread& thread) {
  if (!scheduler_.isResuming()) thread.ticket = ++lastTicket_;
  queue.insert(std::ranges::upper_bound(queue, thread.ticket, {}, &JavaThread::ticket), &thread);
}

// For a resumed thread that was queueing to enter. It may have been given the monitor since.
void Monitors::rejoin(JavaThread& thread, Instance& object) {
  thread.awaited = &object;
  // Nothing would hand it a monitor that is free, which only a damaged keyframe can claim.
  if (object.owner == 0) tryEnter(thread, object);
  if (object.owner != thread.number) join(watch(object).entering, thread);
}

void Monitors::unwatchIfIdle(Instance& object) {
  const Queues& queues = watch(object);
  if (!queues.entering.empty() || !queues.waiting.empty()) return;
  queues_.erase(&object);
  object.watched = false;
}

void Monitors::release(Instance& object) {
  object.owner = 0;
  object.entries = 0;
  if (!object.watched) return;
  std::vector<JavaThread*>& entering = watch(object).entering;
  if (entering.empty()) return;
  JavaThread& next = *entering.front();
  entering.erase(entering.begin());
  tryEnter(next, object);
  next.served()->setAwaited(nullptr);
  noteWhoIsAwaited(object);
  next.monitorChanged.notifyAll();
  unwatchIfIdle(object);
}

// The checker follows these links to find a deadlock.
void Monitors::noteWhoIsAwaited(const Instance& object) {
  const Thread* owner = threads_[object.owner - 1]->served();
  for (JavaThread* thread : queues_[&object].entering) thread->served()->setAwaited(owner);
}

void Monitors::awaitOwnership(JavaThread& thread, Instance& object) {
  Activity activity(scheduler_, "monitor", "ticket", thread.ticket);
  if (!activity.enters("wait")) return;
  if (activity.isResuming()) rejoin(thread, object);
  thread.awaited = &object;
  scheduler_.waitUntil(thread.monitorChanged, [&] { return object.owner == thread.number; });
  thread.awaited = nullptr;
}

void Monitors::listFields(Fields& fields) {
  fields("lastTicket", lastTicket_);
  fields.unstored(scheduler_, threads_, queues_);
}

void Monitors::noteAllAwaited() {
  for (const auto& [object, queues] : queues_) {
    if (!queues.entering.empty()) noteWhoIsAwaited(*object);
  }
}

}  // namespace candybar::jvm
