#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/fiber.h"
#include "system/runnable.h"
#include "system/time.h"

namespace candybar {

class Activity;
class Scheduler;
class Thread;

// Something that threads wait for. See Scheduler::waitUntil.
class Signal {
public:
  // Makes every waiting thread look at its condition again.
  void notifyAll();

private:
  friend class Scheduler;
  std::vector<Thread*> waiting_;
};

// java.lang.Thread. The phone's own threads are of this class too, since guest
// code that they call can ask for its current thread.
class Thread : public Runnable {
public:
  static constexpr ClassInfo info{"Thread", &Runnable::info};

  static constexpr int minPriority = 1;
  static constexpr int normPriority = 5;
  static constexpr int maxPriority = 10;

  enum class Role { guest, timer, system };
  enum class Status { unstarted, ready, running, sleeping, waiting, ended };

  // An empty name stands for the next of "Thread-0", "Thread-1" and so on.
  static Ref<Thread> create(Scheduler& scheduler, Ref<Runnable> target, std::string name = {},
                            Role role = Role::guest);

  // Throws IllegalThreadStateException the second time, and OutOfMemoryError past the limit.
  void start();
  void run() override;
  void join();
  void interrupt();
  bool isAlive() const;

  // An interrupt has come, and no wait has thrown for it yet.
  bool isInterrupted() const { return interrupted_; }

  const std::string& getName() const { return name_; }
  int getPriority() const { return priority_; }
  void setPriority(int priority);

  Role role() const { return role_; }
  bool belongsToMidlet() const { return role_ != Role::system; }

  // The lifecycle callback that this thread was started for, if any.
  std::optional<Transition> transition() const override {
    return target_ ? target_->transition() : std::nullopt;
  }

  // A thread that is `waiting` has no deadline, so only another thread can wake it.
  Status status() const { return status_; }

  // How long it has kept the processor busy. A yield counts, since a real phone does not rest in
  // one.
  Time busyTime() const { return busyTime_; }

  // The thread whose end, or whose lock, this one is waiting for, if any. A guest with locks
  // sets it, so that a deadlock can be found.
  const Thread* awaited() const { return awaited_; }
  void setAwaited(const Thread* thread) { awaited_ = thread; }

  // The guest's own state for this thread, while the thread is in guest code.
  void* guestState() const { return guestState_; }
  void setGuestState(void* state) { guestState_ = state; }

  // Whether every phone has it from the start.
  bool isBuiltIn() const { return isBuiltIn_; }

  void listFields(Fields& fields) override;

protected:
  Thread(Scheduler& scheduler, Ref<Runnable> target, std::string name, Role role);

private:
  friend class Activity;
  friend class Scheduler;
  friend class Signal;

  bool alive() const { return status_ != Status::unstarted && status_ != Status::ended; }

  Scheduler& scheduler_;
  Ref<Runnable> target_;
  std::string name_;
  Role role_;
  int priority_ = normPriority;
  Status status_ = Status::unstarted;
  bool interrupted_ = false;
  bool isBuiltIn_ = false;
  Time wakeTime_{};  // While sleeping.
  Time busyTime_{};
  const Thread* awaited_ = nullptr;
  void* guestState_ = nullptr;
  Signal ended_;
  std::uint64_t lastTurn_ = 0;
  Activity* activity_ = nullptr;  // The innermost.
  std::unique_ptr<Fiber> fiber_;  // From its first turn to its end.
};

}  // namespace candybar
