#include "launch/stop_signals.h"

#include <csignal>

namespace candybar {
namespace {

// Signals belong to the process, so this is the one piece of state that no phone owns.
volatile std::sig_atomic_t stopSignalled = 0;

}  // namespace

void catchStopSignals() {
  struct sigaction action{};
  action.sa_handler = [](int) { stopSignalled = 1; };
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM, SIGPIPE}) sigaction(number, &action, nullptr);
  // A closed terminal ends the run too, unless it was started with nohup.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  // A limit on file size should fail the write, as a full disk does, and not end the process.
  std::signal(SIGXFSZ, SIG_IGN);
}

bool stopSignalCame() {
  return stopSignalled != 0;
}

}  // namespace candybar
