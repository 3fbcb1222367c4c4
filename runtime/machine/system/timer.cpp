#include "system/timer.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "system/machine.h"

namespace candybar {
namespace {

Time checkedPeriod(std::int64_t period) {
  if (period < 1) throw IllegalArgumentException(fmt::format("period {} is below 1", period));
  return fromMilliseconds(period);
}

}  // namespace

bool TimerTask::cancel() {
  used_ = true;
  if (timer_ == nullptr) return false;
  timer_->dequeue(*this);
  return true;
}

Ref<Timer> Timer::create(Machine& machine) {
  return new Timer(machine);
}

Timer::Timer(Machine& machine) : Object(machine.heap, info), machine_(machine) {}

Timer::~Timer() {
  cancel();
}

void Timer::scheduleOnce(TimerTask& task, std::int64_t delay) {
  add(task, delay, Time::zero(), false);
}

void Timer::schedule(TimerTask& task, std::int64_t delay, std::int64_t period) {
  add(task, delay, checkedPeriod(period), false);
}

void Timer::scheduleAtFixedRate(TimerTask& task, std::int64_t delay, std::int64_t period) {
  add(task, delay, checkedPeriod(period), true);
}

void Timer::cancel() {
  cancelled_ = true;
  while (!queue_.empty()) dequeue(*queue_.begin()->second);
}

std::vector<const TimerTask*> Timer::tasks() const {
  std::vector<const TimerTask*> tasks;
  tasks.reserve(queue_.size());
  for (const auto& [due, task] : queue_) tasks.push_back(task.get());
  return tasks;
}

void Timer::add(TimerTask& task, std::int64_t delay, Time period, bool fixedRate) {
  if (delay < 0) throw IllegalArgumentException(fmt::format("delay {} is negative", delay));
  if (cancelled_) throw IllegalStateException("the timer is cancelled; make a new one");
  if (task.used_) throw IllegalStateException("the task was scheduled or cancelled before");
  if (!hasThread_) {
    machine_.scheduler.spawn(Thread::Role::timer, "Timer", new Service(*this));
    hasThread_ = true;
  }
  task.used_ = true;
  task.period_ = period;
  task.fixedRate_ = fixedRate;
  enqueue(task,
          std::chrono::floor<Milliseconds>(machine_.scheduler.now()) + fromMilliseconds(delay));
  machine_.journal.tell(&Observer::scheduled, task);
}

void Timer::enqueue(TimerTask& task, Time due) {
  task.timer_ = this;
  task.entry_ = queue_.emplace(due, &task);
  changed_.notifyAll();
}

void Timer::dequeue(TimerTask& task) {
  task.timer_ = nullptr;
  queue_.erase(task.entry_);
  changed_.notifyAll();
}

void Timer::runTasks() {
  Scheduler& scheduler = machine_.scheduler;
  while (scheduler.isResuming() || !queue_.empty()) {
    struct {
      Time due;
      Ref<TimerTask> running;
      void listFields(Fields& fields) {
        fields("due", due);
        fields("running", running);
      }
    } task{queue_.empty() ? never : queue_.begin()->first};

    Activity activity(scheduler, "timer", "task", task);
    if (activity.enters("wait")) {
      const auto hasChanged = [&] { return queue_.empty() || queue_.begin()->first != task.due; };
      if (scheduler.waitUntil(changed_, hasChanged, task.due)) continue;
      task.running = takeFirstTask();
    }
    if (!activity.enters("run")) continue;
    activity.require(task.running != nullptr, "a timer runs no task");
    if (!scheduler.callBack("TimerTask.run", [&] { task.running->run(); })) task.running->cancel();
  }
  hasThread_ = false;
}

Ref<TimerTask> Timer::takeFirstTask() {
  const Time due = queue_.begin()->first;
  Ref<TimerTask> task = queue_.begin()->second;
  dequeue(*task);
  task->lastDueDate_ = machine_.dateAt(due);
  if (task->period_ > Time::zero()) {
    const Time now = std::chrono::floor<Milliseconds>(machine_.scheduler.now());
    enqueue(*task, (task->fixedRate_ ? due : now) + task->period_);
  }
  return task;
}

void Timer::listFields(Fields& fields) {
  fields("hasThread", hasThread_);
  fields("cancelled", cancelled_);
  fields.unstored(machine_, changed_);
  if (!fields.isLoading()) return fields("tasks", queue_);

  TimerTask::Queue loaded;
  fields("tasks", loaded);
  for (const auto& [due, task] : loaded) {
    fields.require(task && task->used_ && task->timer_ == nullptr, "a task is scheduled twice");
    enqueue(*task, due);
  }
}

void Timer::Service::listFields(Fields& fields) {
  fields.notNull("timer", timer_);
}

void TimerTask::listFields(Fields& fields) {
  fields("used", used_);
  fields("period", period_);
  fields("fixedRate", fixedRate_);
  fields("lastDueDate", lastDueDate_);
  fields.unstored(timer_, entry_);  // Its timer sets these.
}

}  // namespace candybar
