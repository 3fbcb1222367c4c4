#include "system/thread.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "system/scheduler.h"

namespace candybar {

void Signal::notifyAll() {
  for (Thread* thread : waiting_) thread->scheduler_.wake(*thread);
}

Ref<Thread> Thread::create(Scheduler& scheduler, Ref<Runnable> target, std::string name,
                           Role role) {
  return new Thread(scheduler, std::move(target), std::move(name), role);
}

Thread::Thread(Scheduler& scheduler, Ref<Runnable> target, std::string name, Role role)
    : Runnable(scheduler.heap(), info),
      scheduler_(scheduler),
      target_(std::move(target)),
      name_(name.empty() ? scheduler.nextThreadName() : std::move(name)),
      role_(role) {}

void Thread::start() {
  if (status_ != Status::unstarted) {
    throw IllegalThreadStateException(name_ + " has been started before; make a new thread");
  }
  scheduler_.start(*this);
}

void Thread::run() {
  if (const Ref<Runnable> target = target_) target->run();
}

void Thread::join() {
  Activity activity(scheduler_, "join");
  if (activity.enters("charge")) scheduler_.charge(cost::poll);
  if (!activity.enters("wait")) return;
  Thread& self = scheduler_.currentThread();
  self.awaited_ = this;
  scheduler_.waitUntil(ended_, [&] { return !alive() || self.interrupted_; });
  self.awaited_ = nullptr;
  if (alive()) scheduler_.throwIfInterrupted();
}

void Thread::interrupt() {
  if (!alive()) return;
  interrupted_ = true;
  scheduler_.wake(*this);
}

bool Thread::isAlive() const {
  scheduler_.charge(cost::poll);
  return alive();
}

void Thread::setPriority(int priority) {
  if (priority < minPriority || priority > maxPriority) {
    throw IllegalArgumentException(
        fmt::format("priority {} is not from {} to {}", priority, minPriority, maxPriority));
  }
  priority_ = priority;
}

void Thread::listFields(Fields& fields) {
  constexpr std::array<std::string_view, 3> roleNames{"guest", "timer", "system"};
  fields("interrupted", interrupted_);
  fields.within("priority", priority_, minPriority, maxPriority);
  fields("busyTime", busyTime_);
  // The scheduler restores these, with its lists and the thread's activities.
  fields.unstored(scheduler_, isBuiltIn_, wakeTime_, awaited_, guestState_, ended_, lastTurn_,
                  activity_, fiber_);
  if (isBuiltIn_) return;

  Ref<Runnable> target = target_;
  fields("target", target);
  fields.require(!target || target->as<Thread>() == nullptr, "a thread runs a thread");
  target_ = std::move(target);
  fields("name", name_);
  fields.oneOf("role", role_, roleNames);
  bool hasEnded = status_ == Status::ended;
  fields("hasEnded", hasEnded);
  if (hasEnded) status_ = Status::ended;
}

}  // namespace candybar
