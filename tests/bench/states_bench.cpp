// Plays a suite as the window does, with random keys, and prints what its states cost as JSON.
//
//   states_bench SUITE DATA_FOLDER SECONDS

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <random>

#include "base/files.h"
#include "host/cpu_timer.h"
#include "player/session.h"
#include "player/states/capture.h"

namespace candybar {
namespace {

using namespace std::chrono_literals;

template <class Work>
double cpuSecondsOf(Work&& work) {
  const auto start = threadCpuTime();
  work();
  return std::chrono::duration<double>(threadCpuTime() - start).count();
}

template <class Trial>
double medianOfFive(Trial&& trial) {
  std::array<double, 5> samples{};
  for (double& sample : samples) sample = trial();
  std::ranges::sort(samples);
  return samples[2];
}

long peakBytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss * 1024;
}

class RandomPlayer : private Observer {
public:
  explicit RandomPlayer(RunOptions options) : session(std::move(options), std::nullopt, *this) {}

  // Says whether the MIDlet is still running.
  bool play(Time length) {
    constexpr Key keys[] = {Key::fire, Key::num5, Key::left, Key::right, Key::up, Key::fire};
    for (const Time end = now() + length; now() < end && !session.endReason();) {
      if (now() >= nextKey_) {
        if (!held_) key_ = keys[random_() % std::size(keys)];
        held_ = !held_;
        session.send({.verb = held_ ? Verb::press : Verb::release, .key = key_});
        nextKey_ = now() + 150ms;
      }
      session.advanceTo(now() + 16667us);
      if (SaveStates* states = session.states()) states->work(WallTime::max());
    }
    return !session.endReason();
  }

  Time now() { return session.phone().now(); }

  Session session;

private:
  std::mt19937 random_{1};
  Time nextKey_ = 1s;
  Key key_{};
  bool held_ = false;
};

void arrive(SaveStates& states) {
  if (states.mode() == SaveStates::Mode::seeking) states.work(WallTime::max());
}

void measure(const std::string& suite, const std::filesystem::path& data, Time length) {
  RunOptions options{.launch = {.suite = suite, .dataDir = data / "plain"}};
  bool lasts = false;
  const double plain = cpuSecondsOf([&] { lasts = RandomPlayer(options).play(length + 10s); });
  if (!lasts) return;
  const long plainPeak = peakBytes();

  options.launch.dataDir = data / "rewinding";
  options.mayGoBack = true;
  std::optional<RandomPlayer> player;
  const double ready = cpuSecondsOf([&] { player.emplace(options).play(length + 10s); });
  const long memory = peakBytes() - plainPeak;
  SaveStates& states = *player->session.states();
  const double seconds = std::chrono::duration<double>(player->now()).count();
  const double pictures = states.picturesPerSecond();

  const double save = medianOfFive([&] { return cpuSecondsOf([&] { states.save(Slot::quick); }); });
  const double release = medianOfFive([&] {
    states.work(WallTime::max());
    states.beginRewind();
    states.rewindBy(1900ms);
    return cpuSecondsOf([&] {
      states.endRewind();
      arrive(states);
    });
  });
  states.save(Slot::quick);
  const double quickLoad = medianOfFive([&] {
    states.work(WallTime::max());
    return cpuSecondsOf([&] {
      states.load(Slot::quick);
      arrive(states);
    });
  });

  // Loading alone, without the state that a quick load keeps for undoing it.
  double load = quickLoad;
  std::size_t size = 0;
  if (const StateFolder* folder = states.folder()) {
    const std::filesystem::path file = folder->fileOf(Slot::quick);
    const Origin& origin = player->session.run().tracked().origin();
    size = std::filesystem::file_size(file);
    load = medianOfFive([&] {
      std::unique_ptr<TrackedPhone> loaded;
      return cpuSecondsOf([&] {
        loaded = loadAtOnce(historyOf(parseState(readFile(file), "state"), "state", origin),
                            "state", {});
      });
    });
  }
  fmt::print(stdout,
             "\n{{\"save\": {}, \"load\": {}, \"quick_load\": {}, \"size\": {}, \"share\": {}, "
             "\"memory\": {}, \"release\": {}, \"pictures\": {}, \"replay\": {}}}\n",
             save, load, quickLoad, size, std::max(ready - plain, 0.0) / seconds, memory, release,
             pictures, plain);
}

}  // namespace
}  // namespace candybar

int main(int count, char** arguments) try {
  if (count != 4) throw std::runtime_error("usage: states_bench SUITE DATA_FOLDER SECONDS");
  candybar::measure(arguments[1], arguments[2], std::chrono::seconds(std::stoi(arguments[3])));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
