#include "base/limits.h"
#include "support/catch.h"
#include "system/rig.h"

namespace candybar {
namespace {

TEST_CASE("Sleepers wake by time, and ties go to whoever slept first") {
  Rig rig;
  const auto startSleeper = [&](const char* name, int length) {
    rig.start([&rig, name, length] {
      rig.scheduler.sleep(length);
      rig.note(name);
    });
  };
  startSleeper("a", 30);
  startSleeper("b", 10);
  startSleeper("c", 30);
  rig.runUntil(Milliseconds(100));
  CHECK(rig.log == Log{"b@10", "a@30", "c@30"});
}

TEST_CASE("A yield and a sleep of nothing each take a millisecond") {
  Rig rig;
  rig.start([&] {
    rig.scheduler.yield();
    rig.note("yield");
    rig.scheduler.sleep(0);
    rig.note("sleep");
  });
  rig.runUntil(Milliseconds(10));
  CHECK(rig.log == Log{"yield@1", "sleep@2"});
}

TEST_CASE("A thread that only polls the clock reaches its time and lets others run") {
  Rig rig;
  rig.start([&] {
    const std::int64_t end = rig.machine.currentTimeMillis() + 50;
    while (rig.machine.currentTimeMillis() < end) {
    }
    rig.note("busy");
  });
  rig.start([&] { rig.note("other"); });
  rig.runUntil(Milliseconds(100));
  CHECK(rig.log == Log{"other@2", "busy@50"});
}

TEST_CASE("Busy threads share time in the ratio of their priorities") {
  Rig rig;
  std::array<int, 2> polls{};
  for (const int index : {0, 1}) {
    rig.start([&, index] {
         for (;; ++polls[index]) rig.machine.currentTimeMillis();
       })
        ->setPriority(index == 0 ? 2 : 8);
  }
  rig.runUntil(Milliseconds(400));
  CHECK((polls[1] + polls[0] / 2) / polls[0] == 4);
}

TEST_CASE("Join waits for a thread's end, and an interrupt ends a sleep or a join") {
  Rig rig;
  const auto catching = [&](const char* name, const std::function<void()>& wait) {
    return rig.start([&rig, name, wait] {
      try {
        wait();
        rig.note(name);
      } catch (const InterruptedException&) {
        rig.note(std::string(name) + " interrupted");
      }
    });
  };
  const Ref<Thread> sleeper = catching("sleeper", [&] { rig.scheduler.sleep(INT64_MAX); });
  const Ref<Thread> impatient = catching("impatient", [&] { sleeper->join(); });
  catching("patient", [&] { sleeper->join(); });
  rig.start([&] {
    rig.scheduler.sleep(5);
    impatient->interrupt();
    rig.scheduler.sleep(5);
    sleeper->interrupt();
  });
  rig.runUntil(Milliseconds(100));
  CHECK(rig.log == Log{"impatient interrupted@5", "sleeper interrupted@10", "patient@10"});
  CHECK_FALSE(sleeper->isAlive());
  CHECK_THROWS_AS(sleeper->start(), IllegalThreadStateException);
}

TEST_CASE("An uncaught error ends only its own thread, and is counted") {
  Rig rig;
  rig.start([&] { rig.scheduler.sleep(-1); });
  rig.start([&] { rig.note("other"); });
  rig.runUntil(Milliseconds(10));
  CHECK(rig.machine.journal.errorCount() == 1);
  CHECK(rig.log == Log{"other@0"});
}

TEST_CASE("A failure of the host on a thread is reported like a guest's error") {
  Rig rig;
  rig.start([] { throw std::runtime_error("cannot read this font"); });
  rig.runUntil(Milliseconds(10));
  CHECK(rig.machine.journal.errorCount() == 1);
}

TEST_CASE("Terminating unwinds sleeping threads and drops those that never ran") {
  Rig rig;
  rig.start([&] {
    const Ref<Runnable> held = Runnable::create(rig.machine.heap, [] {});
    rig.scheduler.sleep(1000);
    rig.note("woke");
  });
  rig.runUntil(Milliseconds(10));
  rig.start([&] { rig.note("ran"); });
  rig.scheduler.terminateAll();
  CHECK(rig.log.empty());
  CHECK(rig.machine.heap.objects().empty());
}

TEST_CASE("Threads past the limit are refused") {
  Rig rig;
  for (int i = 0; i < limits::threads; ++i) rig.start([] {});
  CHECK_THROWS_AS(rig.start([] {}), OutOfMemoryError);
}

}  // namespace
}  // namespace candybar
