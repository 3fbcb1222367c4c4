#include "lua/watchdog.h"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <system_error>

#include "lua/thread_context.h"
#include "lua/traceback.h"

namespace candybar::lua {
namespace {

constexpr int ticksToLimit = 20;
constexpr int ticksToExit = 30;

// No hook runs inside a library function, such as a pattern match that backtracks for ever.
// Nothing can unwind that either, so the process ends without taking a lock.
[[noreturn]] void exitStuck(lua_State* L) {
  const Position position = scriptPosition(L);
  std::array<char, 4096> text;
  std::snprintf(text.data(), text.size(),
                "%.*s:%d: stuck in a library call that cannot be interrupted\n",
                static_cast<int>(position.file.size()), position.file.data(), position.line);
  [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), std::strlen(text.data()));
  _exit(1);
}

}  // namespace

Watchdog::Watchdog(const Scheduler& scheduler, Milliseconds limit)
    : scheduler_(scheduler), limit_(limit) {
  struct sigaction action{};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(SIGVTALRM, &action, nullptr);
  arm();
}

Watchdog::~Watchdog() {
  timer_delete(timer_);
}

void Watchdog::arm() {
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGVTALRM;
  event.sigev_value.sival_ptr = this;
  event._sigev_un._tid = gettid();  // glibc has no public name for it.
  const std::int64_t nanoseconds = std::chrono::nanoseconds(limit_).count() / ticksToLimit;
  const timespec tick{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
  const itimerspec schedule{tick, tick};
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) != 0 ||
      timer_settime(timer_, 0, &schedule, nullptr) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a CPU timer");
  }
}

void Watchdog::onSignal(int /*signal*/, siginfo_t* details, void* /*context*/) {
  if (details->si_code == SI_TIMER) static_cast<Watchdog*>(details->si_value.sival_ptr)->tick();
}

void Watchdog::tick() {
  const bool sameTurn = std::exchange(lastTurn_, scheduler_.turnCount()) == scheduler_.turnCount();
  ticksInTurn_ = sameTurn && scheduler_.insideThread() ? ticksInTurn_ + 1 : 0;
  if (ticksInTurn_ < ticksToLimit) return;
  ThreadContext* context = ThreadContext::of(scheduler_.currentThread());
  if (context == nullptr) return;
  if (ticksInTurn_ >= ticksToExit) exitStuck(context->running());
  context->stop(ThreadContext::Fate::overdue);
}

}  // namespace candybar::lua
