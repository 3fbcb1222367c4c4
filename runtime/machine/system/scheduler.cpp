#include "system/scheduler.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/exceptions.h"
#include "base/limits.h"
#include "base/out_of_memory.h"

namespace candybar {

Ref<Thread> Scheduler::spawn(Thread::Role role, std::string name, std::function<void()> body) {
  const bool isBuiltIn = turnCount_ == 0;
  Ref<Runnable> runnable = Runnable::create(heap_, [this, isBuiltIn, body = std::move(body)] {
    if (isBuiltIn) return body();
    const Activity unsaveable(*this, "function");
    body();
  });
  Ref<Thread> thread = spawn(role, std::move(name), std::move(runnable));
  thread->isBuiltIn_ = isBuiltIn;
  return thread;
}

Ref<Thread> Scheduler::spawn(Thread::Role role, std::string name, Ref<Runnable> body) {
  Ref<Thread> thread = Thread::create(*this, std::move(body), std::move(name), role);
  thread->start();
  return thread;
}

void Scheduler::runOneTurn() {
  Thread& thread = *ready_.front();
  ready_.pop_front();
  resume(thread);
  wakeSleepers();
}

void Scheduler::advanceTo(Time time) {
  now_ = std::max(now_, time);
  wakeSleepers();
}

void Scheduler::terminateAll() {
  terminating_ = true;
  ready_.clear();
  sleepers_.clear();
  // Signals still point at waiting threads, so none is freed before all have unwound.
  const std::vector<Ref<Thread>> unwinding = threads_;
  for (const Ref<Thread>& thread : unwinding) {
    thread->fiber_ ? resume(*thread) : retire(*thread);
  }
}

void Scheduler::giveWay() {
  throwIfTerminating();
  Activity activity(*this, "giveWay");
  if (!isResuming()) {
    wakeSleepers();
    makeReady(*current_);
  }
  if (activity.enters("suspended")) suspend();
  throwIfTerminating();
}

void Scheduler::sleepUntil(Time time) {
  do {
    Activity activity(*this, "sleep", "until", time);
    if (activity.enters("suspended")) block(time);
    throwIfTerminating();
  } while (now_ < time);
}

bool Scheduler::runCallback(std::string_view name, const std::function<void()>& code,
                            std::string_view detail) {
  struct {
    std::string name;
    bool returned = false;
    void listFields(Fields& fields) {
      fields("name", name);
      fields("returned", returned);
    }
  } callback{std::string(name)};

  Activity activity(*this, "callback", "callback", callback);
  if (!isResuming()) journal_.trace(Topic::callback, name, detail);
  if (activity.enters("guest")) {
    callback.returned = journal_.guard(callback.name, isResuming() ? resumeGuest_ : code);
  }
  if (activity.enters("charge")) charge(cost::callback);
  return callback.returned;
}

void Scheduler::sleep(std::int64_t milliseconds) {
  if (milliseconds < 0) {
    throw IllegalArgumentException(fmt::format("cannot sleep for {} ms", milliseconds));
  }
  if (milliseconds == 0 && !isResuming()) current_->busyTime_ += cost::yield;
  // Waking on a whole millisecond keeps small costs from making a steady loop drift.
  const Time length = std::max(fromMilliseconds(milliseconds), cost::yield);
  const Time deadline = std::min<Time>(std::chrono::floor<Milliseconds>(now_) + length, never);
  Signal neverNotified;
  waitUntil(neverNotified, [this] { return current_->interrupted_; }, deadline);
  throwIfInterrupted();
}

void Scheduler::yield() {
  if (!isResuming()) current_->busyTime_ += cost::yield;
  sleepUntil(now_ + cost::yield);
}

int Scheduler::activeCount() {
  charge(cost::poll);
  return static_cast<int>(std::ranges::count_if(threads_, [this](const Ref<Thread>& thread) {
    return thread == current_ || thread->belongsToMidlet();
  }));
}

void Scheduler::start(Thread& thread) {
  throwIfTerminating();
  // The phone can always start a thread of its own, or it could not destroy a flooding MIDlet.
  if (thread.belongsToMidlet() && threads_.size() >= limits::threads) {
    throw OutOfMemoryError(fmt::format("more than {} threads at once", limits::threads));
  }
  threads_.emplace_back(&thread);
  makeReady(thread);
  if (thread.belongsToMidlet()) journal_.trace(Topic::thread, thread.name_, "started");
}

void Scheduler::wake(Thread& thread) {
  if (terminating_) return;
  if (thread.status_ == Thread::Status::sleeping) {
    const auto [first, last] = sleepers_.equal_range(thread.wakeTime_);
    sleepers_.erase(
        std::find_if(first, last, [&](auto& entry) { return entry.second == &thread; }));
  } else if (thread.status_ != Thread::Status::waiting) {
    return;
  }
  makeReady(thread);
}

void Scheduler::wakeSleepers() {
  while (!sleepers_.empty() && nextWakeTime() <= now_) wake(*sleepers_.begin()->second);
}

void Scheduler::makeReady(Thread& thread) {
  thread.status_ = Thread::Status::ready;
  ready_.push_back(&thread);
}

void Scheduler::throwIfInterrupted() {
  if (!std::exchange(current_->interrupted_, false)) return;
  const Activity unsaveable(*this, "interrupt");
  charge(cost::poll);
  throw InterruptedException();
}

void Scheduler::waitFor(Signal& signal, Time& deadline) {
  throwIfTerminating();
  Activity activity(*this, "wait", "deadline", deadline);
  signal.waiting_.push_back(current_);
  if (activity.enters("suspended")) block(deadline);
  std::erase(signal.waiting_, current_);
  throwIfTerminating();
}

void Scheduler::block(Time deadline) {
  throwIfTerminating();
  if (!isResuming()) putToSleep(*current_, deadline);
  suspend();
}

void Scheduler::putToSleep(Thread& thread, Time deadline) {
  thread.status_ = deadline >= never ? Thread::Status::waiting : Thread::Status::sleeping;
  if (deadline < never) {
    thread.wakeTime_ = deadline;
    sleepers_.emplace(deadline, &thread);
  }
}

void Scheduler::suspend() {
  current_->fiber_->suspend();
}

void Scheduler::throwIfTerminating() const {
  if (terminating_) throw ThreadTerminated{};
}

void Scheduler::resume(Thread& thread) {
  const Time turnStart = now_;
  // Retiring may free it.
  const Ref<Thread> held = &thread;
  // A priority lengthens the turn and does not jump the queue, so no thread can starve.
  runFiber(thread, now_ + cost::slice * thread.priority_ / Thread::normPriority);
  thread.busyTime_ += now_ - turnStart;
}

// Returns false if the thread has ended.
bool Scheduler::runFiber(Thread& thread, Time sliceEnd) {
  if (!thread.fiber_) {
    if (spareFibers_.empty()) spareFibers_.push_back(std::make_unique<Fiber>());
    thread.fiber_ = std::move(spareFibers_.back());
    spareFibers_.pop_back();
    thread.fiber_->assign([this, &thread] { runToEnd(thread); });
  }
  thread.lastTurn_ = ++turnCount_;
  sliceEnd_ = sliceEnd;
  thread.status_ = Thread::Status::running;
  current_ = &thread;
  const bool suspended = thread.fiber_->resume();
  current_ = nullptr;
  if (!suspended) {
    spareFibers_.push_back(std::move(thread.fiber_));
    retire(thread);
  }
  return suspended;
}

void Scheduler::runToEnd(Thread& thread) {
  try {
    journal_.guard(thread.name_, [&] { thread.run(); });
  } catch (const ThreadTerminated&) {
    return;
  } catch (const std::exception& error) {
    // The host has failed the phone, as by lacking a font. Nothing may leave a fiber.
    journal_.report({messageOf(error)}, thread.name_);
  }
  now_ += cost::callback;  // Or a chain of threads that each start the next would stop the clock.
  if (thread.belongsToMidlet()) {
    journal_.trace(Topic::thread, thread.name_, "ended");
  }
}

void Scheduler::retire(Thread& thread) {
  thread.status_ = Thread::Status::ended;
  thread.target_ = nullptr;
  thread.ended_.notifyAll();
  threads_.erase(std::ranges::find(threads_, &thread, &Ref<Thread>::get));
}

}  // namespace candybar
