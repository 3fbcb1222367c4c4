#include "system/timer.h"

#include "support/catch.h"
#include "system/rig.h"

namespace candybar {
namespace {

class Task final : public TimerTask {
public:
  Task(Rig& rig, std::function<void()> body)
      : TimerTask(rig.machine.heap), body_(std::move(body)) {}
  void run() override { body_(); }

private:
  std::function<void()> body_;
};

TEST_CASE("After a slow run, a fixed rate catches up and a fixed delay does not") {
  Rig rig;
  const bool fixedRate = GENERATE(false, true);
  const Ref<Timer> timer = Timer::create(rig.machine);
  const Ref<Task> task = new Task(rig, [&] {
    rig.note("run");
    if (rig.log.size() == 1) rig.scheduler.sleep(25);
  });
  fixedRate ? timer->scheduleAtFixedRate(*task, 10, 10) : timer->schedule(*task, 10, 10);
  rig.runUntil(Milliseconds(48));
  CHECK(rig.log == (fixedRate ? Log{"run@10", "run@35", "run@35", "run@40"}
                              : Log{"run@10", "run@35", "run@45"}));
}

TEST_CASE("An earlier task overtakes a waiting one, and a cancelled task never runs") {
  Rig rig;
  const Ref<Timer> timer = Timer::create(rig.machine);
  const Ref<Task> late = new Task(rig, [&] { rig.note("late"); });
  const Ref<Task> early = new Task(rig, [&] { rig.note("early"); });
  timer->scheduleOnce(*late, 100);
  rig.runUntil(Milliseconds(10));
  timer->scheduleOnce(*early, 5);
  rig.runUntil(Milliseconds(50));

  CHECK_FALSE(early->cancel());
  CHECK(late->cancel());
  rig.runUntil(Milliseconds(200));
  CHECK(rig.log == Log{"early@15"});
  CHECK(rig.scheduler.threads().empty());
}

TEST_CASE("A task that fails is cancelled, and the timer goes on") {
  Rig rig;
  const Ref<Timer> timer = Timer::create(rig.machine);
  timer->schedule(*Ref<Task>(new Task(rig, [] { throw IllegalStateException(); })), 0, 10);
  timer->scheduleOnce(*Ref<Task>(new Task(rig, [&] { rig.note("other"); })), 50);
  rig.runUntil(Milliseconds(100));
  CHECK(rig.machine.journal.errorCount() == 1);
  CHECK(rig.log == Log{"other@50"});
}

TEST_CASE("A timer refuses bad times, used tasks, and anything once it is cancelled") {
  Rig rig;
  const Ref<Timer> timer = Timer::create(rig.machine);
  const Ref<Task> task = new Task(rig, [] {});
  CHECK_THROWS_AS(timer->scheduleOnce(*task, -1), IllegalArgumentException);
  CHECK_THROWS_AS(timer->schedule(*task, 0, 0), IllegalArgumentException);
  timer->scheduleOnce(*task, INT64_MAX);
  CHECK_THROWS_AS(timer->scheduleOnce(*task, 5), IllegalStateException);
  timer->cancel();
  CHECK_THROWS_AS(timer->scheduleOnce(*Ref<Task>(new Task(rig, [] {})), 5), IllegalStateException);
}

}  // namespace
}  // namespace candybar
