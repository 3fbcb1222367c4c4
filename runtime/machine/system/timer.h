#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "system/runnable.h"
#include "system/thread.h"

namespace candybar {

struct Machine;
class Timer;

// java.util.TimerTask. It can be scheduled once.
class TimerTask : public Runnable {
public:
  static constexpr ClassInfo info{"TimerTask", &Runnable::info};

  // Says whether this kept the task from running again.
  bool cancel();

  // The date at which its latest run was due.
  std::int64_t scheduledExecutionTime() const { return lastDueDate_; }

  void listFields(Fields& fields) override;

protected:
  explicit TimerTask(Heap& heap) : Runnable(heap, info) {}

private:
  friend class Timer;
  using Queue = std::multimap<Time, Ref<TimerTask>>;

  bool used_ = false;       // It has been scheduled or cancelled.
  Timer* timer_ = nullptr;  // While it is in that timer's queue.
  Queue::iterator entry_;
  Time period_{};  // Zero for a task that runs once.
  bool fixedRate_ = false;
  std::int64_t lastDueDate_ = 0;
};

// java.util.Timer. It has a thread only while tasks wait, so an idle one is plain garbage.
class Timer final : public Object {
public:
  static constexpr ClassInfo info{"Timer", &Object::info};

  static Ref<Timer> create(Machine& machine);
  ~Timer() override;

  // Times are in milliseconds. These throw IllegalArgumentException for a negative delay or a
  // period below 1, and IllegalStateException for a used task or a cancelled timer.
  void scheduleOnce(TimerTask& task, std::int64_t delay);
  void schedule(TimerTask& task, std::int64_t delay, std::int64_t period);
  void scheduleAtFixedRate(TimerTask& task, std::int64_t delay, std::int64_t period);

  void cancel();

  std::size_t taskCount() const { return queue_.size(); }

  // The tasks that wait, in the order in which they are due.
  std::vector<const TimerTask*> tasks() const;

  void listFields(Fields& fields) override;

  // What a timer's thread runs.
  class Service final : public Runnable {
  public:
    explicit Service(Timer& timer) : Runnable(timer.heap()), timer_(&timer) {}
    void run() override { timer_->runTasks(); }
    void listFields(Fields& fields) override;
    std::string storedName() const override { return "Timer.Service"; }

  private:
    Ref<Timer> timer_;
  };

private:
  friend class TimerTask;

  explicit Timer(Machine& machine);

  void add(TimerTask& task, std::int64_t delay, Time period, bool fixedRate);
  void enqueue(TimerTask& task, Time due);
  void dequeue(TimerTask& task);
  void runTasks();
  Ref<TimerTask> takeFirstTask();

  Machine& machine_;
  TimerTask::Queue queue_;
  Signal changed_;
  bool hasThread_ = false;
  bool cancelled_ = false;
};

}  // namespace candybar
