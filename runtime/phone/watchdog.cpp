#include "phone/watchdog.h"

#include <fmt/core.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <system_error>

#include "base/limits.h"

namespace candybar {
namespace {

constexpr Milliseconds tickLength{10};
constexpr Milliseconds stintLength{50};
constexpr Milliseconds hurriedLimit{1000};
constexpr Milliseconds leastLimit = 2 * tickLength;

constexpr std::chrono::seconds longestUnanswered{limits::stuckCallSeconds};

// About what a fast host can fill. A slower rate would hold back a game that the host can play.
// Changing it changes what recordings show: raise emulationVersion with it.
constexpr std::uint64_t workPerMicrosecond = std::uint64_t{32} * 1024;

const void* instructionOf([[maybe_unused]] const ucontext_t& context) {
  // NOLINTBEGIN(performance-no-int-to-ptr)
#if defined(__x86_64__)
  return reinterpret_cast<const void*>(context.uc_mcontext.gregs[REG_RIP]);
#elif defined(__aarch64__)
  return reinterpret_cast<const void*>(context.uc_mcontext.pc);
#else
  return nullptr;
#endif
  // NOLINTEND(performance-no-int-to-ptr)
}

// Nothing can unwind such a call, so the process ends without taking a lock.
[[noreturn]] void exitStuck() {
  constexpr std::string_view text = "the MIDlet is stuck in a call that cannot be interrupted\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
  _exit(1);
}

// The signal is blocked while its handler runs, and a parent process may have left it so.
void admitTicks() {
  sigset_t ticks;
  sigemptyset(&ticks);
  sigaddset(&ticks, SIGVTALRM);
  pthread_sigmask(SIG_UNBLOCK, &ticks, nullptr);
}

}  // namespace

// It stops at the first tick outside a turn, so that a phone at rest costs the others nothing.
struct Watchdog::Timer {
  timer_t id{};
  std::atomic<bool> inTurn = false;
  std::atomic<bool> ticking = false;

  void setTicking(bool on) {
    if (ticking.load() == on) return;
    ticking = on;
    const timespec period{0, on ? std::chrono::nanoseconds(tickLength).count() : 0};
    const itimerspec schedule{period, period};
    timer_settime(id, 0, &schedule, nullptr);
  }

  void setInTurn(bool inside) {
    inTurn.store(inside, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (inside) setTicking(true);
  }

  static void onSignal(int /*signal*/, siginfo_t* details, void* context) {
    if (details->si_code != SI_TIMER) return;
    const int error = errno;
    Watchdog& watchdog = *static_cast<Watchdog*>(details->si_value.sival_ptr);
    if (!watchdog.timer_->inTurn) watchdog.timer_->setTicking(false);
    watchdog.tick(tickLength * (1 + details->si_overrun),
                  instructionOf(*static_cast<ucontext_t*>(context)));
    errno = error;
  }
};

Watchdog::Watchdog(Machine& machine)
    : machine_(machine), limit_(std::chrono::seconds(limits::turnSeconds)) {}

Watchdog::~Watchdog() {
  if (timer_) timer_delete(timer_->id);
}

void Watchdog::start() {
  struct sigaction action{};
  action.sa_sigaction = Timer::onSignal;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(SIGVTALRM, &action, nullptr);
  admitTicks();

  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGVTALRM;
  event.sigev_value.sival_ptr = this;
  event._sigev_un._tid = gettid();  // glibc has no public name for it.
  timer_t id{};
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &id) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a CPU timer");
  }
  timer_ = std::make_unique<Timer>();
  timer_->id = id;
}

void Watchdog::runTurn() {
  Scheduler& scheduler = machine_.scheduler;
  if (!scheduler.isMidTurn()) {
    turnTime_.store({}, std::memory_order_relaxed);
    turnLimit_.store(limit_, std::memory_order_relaxed);
    turnStart_ = scheduler.now();
    workAtStart_ = machine_.heap.work();
    workAllowed_ = workAtStart_ + workPerMicrosecond * cost::slice.count();
  }
  if (timer_) timer_->setInTurn(true);
  scheduler.runOneTurn();
  if (timer_) timer_->setInTurn(false);
  barking_.store(false, std::memory_order_relaxed);
  if (scheduler.isMidTurn() || !isSpent()) return;
  const std::uint64_t work = machine_.heap.work() - workAtStart_;
  scheduler.advanceTo(turnStart_ + Time(work / workPerMicrosecond));
}

void Watchdog::beginStint(bool endsInBreak) {
  stintTime_ = Milliseconds::zero();
  endsInBreak_ = endsInBreak;
}

bool Watchdog::wantsBreak() const {
  return endsInBreak_ && stintTime_.load() >= stintLength;
}

void Watchdog::hurry() {
  turnLimit_ = std::min(turnLimit_.load(), std::max(turnTime_.load(), hurriedLimit));
}

void Watchdog::takeBreak() {
  barking_ = false;
  if (!wantsBreak()) return;
  // A thread may take its break inside the handler, and ticks must go on coming meanwhile.
  admitTicks();
  machine_.scheduler.breathe();
}

std::string Watchdog::halt() {
  const double seconds = static_cast<double>(turnLimit_.load().count()) / 1000;
  machine_.halted = true;
  limit_ = std::max(limit_ / 4, leastLimit);
  turnTime_ = Milliseconds::zero();
  turnLimit_ = limit_;
  return fmt::format("ran for {} s without sleeping, yielding, waiting or flushing", seconds);
}

void Watchdog::tick(Milliseconds passed, const void* instruction) {
  stintTime_ = stintTime_.load() + passed;
  if (!machine_.scheduler.insideThread()) return;
  turnTime_ = turnTime_.load() + passed;
  if (turnTime_.load() - turnLimit_.load() > longestUnanswered) exitStuck();
  if (!isOverdue() && !wantsBreak()) return;
  barking_ = true;
  if (alert_) alert_(instruction);
}

}  // namespace candybar
