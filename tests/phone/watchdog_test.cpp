#include <csignal>
#include <ctime>

#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

// Blocks the watchdog's signal, as the parent of a process may have.
class BlockedTicks {
public:
  BlockedTicks() {
    sigset_t ticks;
    sigemptyset(&ticks);
    sigaddset(&ticks, SIGVTALRM);
    pthread_sigmask(SIG_BLOCK, &ticks, &before_);
  }
  ~BlockedTicks() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  BlockedTicks(const BlockedTicks&) = delete;
  BlockedTicks& operator=(const BlockedTicks&) = delete;

  static bool anyHasCome() {
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, SIGVTALRM) == 1;
  }

private:
  sigset_t before_{};
};

void spendSomeTicks() {
  const std::clock_t end = std::clock() + CLOCKS_PER_SEC / 20;
  while (std::clock() < end) {
  }
}

// Seconds of work, so that a test fails rather than hangs if nothing stops it.
constexpr std::string_view longLoop = "midp.Thread.sleep(100) for _ = 1, 2e9 do end";

TEST_CASE("A phone at rest does not interrupt the host, and is watched again when it runs") {
  TestPhone test(luaStartApp(longLoop, Milliseconds(200)));
  REQUIRE(test.play("", 50) == Phone::Stop::timeReached);
  spendSomeTicks();
  {
    const BlockedTicks blocked;
    spendSomeTicks();
    CHECK_FALSE(BlockedTicks::anyHasCome());
  }
  CHECK(test.play("", 1000) == Phone::Stop::halted);
}

TEST_CASE("A loop is stopped in a process that starts with the watchdog's signal blocked") {
  const BlockedTicks blocked;
  TestPhone test(luaStartApp(longLoop, Milliseconds(40)));
  CHECK(test.play("", 1000) == Phone::Stop::halted);
}

}  // namespace
}  // namespace candybar
