// How the scheduler's threads are saved, and put back into their waits. See activity.h.

#include <algorithm>
#include <set>

#include "base/limits.h"
#include "system/activity.h"
#include "system/scheduler.h"

namespace candybar {

// One thread's way back to its wait.
struct Scheduler::Resumption {
  Fields& fields;
  std::size_t activitiesLeft;
  std::string problem;
  std::exception_ptr error;  // From `fields`.
};

bool Scheduler::canBeSaved() const {
  return std::ranges::all_of(threads_, [](const Ref<Thread>& thread) {
    for (const Activity* next = thread->activity_; next != nullptr; next = next->outer_) {
      if (!next->canBeSaved()) return false;
    }
    return true;
  });
}

void Scheduler::listFields(Fields& fields) {
  // Half of `never`, so that no deadline overflows.
  std::int64_t now = now_.count();
  fields.within("now", now, 0, never.count() / 2);
  now_ = Time(now);
  fields.within("namedThreads", namedThreads_, 0, std::numeric_limits<int>::max() / 2);

  std::vector<Ref<Thread>> threads = threads_;
  std::vector<Ref<Thread>> ready(ready_.begin(), ready_.end());
  fields("threads", threads);
  fields("ready", ready);
  // listStacks restores the sleepers. The rest lasts for one turn, or is the host's.
  fields.unstored(heap_, journal_, sleepers_, sliceEnd_, turnCount_, terminating_, current_,
                  spareFibers_, resumeGuest_, resumption_);
  if (!fields.isLoading()) return;

  constexpr int mostOwnThreads = 64;
  const std::set<Ref<Thread>> distinct(threads.begin(), threads.end());
  fields.require(distinct.size() == threads.size() && !distinct.contains(nullptr) &&
                     threads.size() <= limits::threads + mostOwnThreads,
                 "the list of threads is wrong");
  for (const Ref<Thread>& own : threads_) {
    fields.require(distinct.contains(own), "one of the phone's own threads is missing");
  }
  threads_ = std::move(threads);
  ready_.clear();
  for (const Ref<Thread>& thread : threads_) thread->status_ = Thread::Status::waiting;
  for (const Ref<Thread>& thread : ready) {
    fields.require(thread && thread->status_ == Thread::Status::waiting,
                   "the list of ready threads is wrong");
    makeReady(*thread);
  }
}

// In the order of their last turns. That is the order in which they began to wait, which decides
// who is woken first.
void Scheduler::listStacks(Fields& fields) {
  std::vector<Ref<Thread>> begun;
  std::ranges::copy_if(threads_, std::back_inserter(begun),
                       [](const Ref<Thread>& thread) { return thread->fiber_ != nullptr; });
  std::ranges::sort(begun, {}, [](const Ref<Thread>& thread) { return thread->lastTurn_; });
  begun.resize(fields.beginList(begun.size()));
  for (Ref<Thread>& thread : begun) {
    fields.beginRecord();
    fields.notNull("thread", thread);
    Time wakeTime = thread->status_ == Thread::Status::sleeping ? thread->wakeTime_ : never;
    fields("wakeTime", wakeTime);
    fields.key("activities");
    fields.isLoading() ? loadStack(fields, *thread, wakeTime) : saveStack(fields, *thread);
    fields.end();
  }
  fields.end();
}

void Scheduler::saveStack(Fields& fields, const Thread& thread) {
  std::vector<Activity*> activities;
  for (Activity* next = thread.activity_; next != nullptr; next = next->outer_) {
    activities.push_back(next);
  }
  std::ranges::reverse(activities);
  fields.beginList(activities.size());
  for (Activity* activity : activities) activity->transfer(fields);
  fields.end();
}

void Scheduler::loadStack(Fields& fields, Thread& thread, Time wakeTime) {
  fields.require(thread.alive() && !thread.fiber_, "a stack belongs to no thread");
  const bool isReady = thread.status_ == Thread::Status::ready;
  const Time now = now_;
  Resumption resumption{fields, fields.beginList(0)};
  resumption_ = &resumption;
  // With no time left, a charge gives way as it did before.
  const bool waits = runFiber(thread, Time::min());
  resumption_ = nullptr;
  now_ = now;

  if (resumption.error) std::rethrow_exception(resumption.error);
  fields.require(resumption.problem.empty(), resumption.problem);
  fields.require(waits && resumption.activitiesLeft == 0, "a thread's calls do not lead to a wait");
  fields.end();
  if (isReady) {
    thread.status_ = Thread::Status::ready;
  } else {
    putToSleep(thread, wakeTime);
  }
}

void Scheduler::loadActivity(Activity& activity) {
  Resumption& resumption = *resumption_;
  if (resumption.activitiesLeft == 0) activity.requireResumed();
  --resumption.activitiesLeft;
  try {
    activity.transfer(resumption.fields);
  } catch (const std::exception&) {
    // Nothing may leave a fiber, and no guest may catch this.
    resumption.error = std::current_exception();
  }
  activity.require(!resumption.error, "an activity cannot be loaded");
}

// The phone is of no more use, so its threads end at their next waits.
void Scheduler::stopResuming(std::string_view problem) {
  std::exchange(resumption_, nullptr)->problem = problem;
  terminating_ = true;
}

}  // namespace candybar
