#include "testing/check/growth.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/phrases.h"
#include "testing/census.h"

namespace candybar {
namespace {

struct Holding {
  Problem problem;
  std::string_view name;
  std::size_t (*measure)(Phone&);
};

// A leaked thread or timer holds memory too, so only the first that grows is reported.
constexpr Holding holdings[] = {
    {Problem::threadGrowth, "threads", [](Phone& phone) { return midletThreads(phone).size(); }},
    {Problem::timerGrowth, "timer tasks", scheduledTimerTasks},
    {Problem::heapGrowth, "bytes of live heap", liveHeapBytes},
};

std::int64_t rise(const std::vector<std::int64_t>& series) {
  return series.empty() ? 0 : series.back() - series.front();
}

}  // namespace

Growth::Growth(const std::vector<InputEvent>& events) {
  bool away = false;
  for (const InputEvent& event : events) {
    if (!isTransition(event.verb)) continue;
    if (!times_.empty() && times_.back() > event.time) times_.pop_back();
    const bool returns = event.verb == Verb::resume || event.verb == Verb::show;
    if (returns && away) times_.push_back(event.time + cycleRest);
    away = !returns;
  }
  if (std::ssize(times_) < leastCycles) times_.clear();
}

void Growth::measure(ScriptPlayer& player) {
  for (const Time time : times_) {
    player.runUntil(time);
    // Leaked loops that all flush can slow the phone until a cycle outlasts its rest.
    if (!player.phone().platform().lifecycle.settled()) continue;
    for (std::size_t i = 0; i < series_.size() && !player.over(); ++i) {
      series_[i].push_back(static_cast<std::int64_t>(holdings[i].measure(player.phone())));
    }
  }
}

bool Growth::persists(ScriptPlayer& player) {
  const auto anySuspect = [this] {
    return std::ranges::any_of(series_, [](const auto& series) { return !series.empty(); });
  };
  for (std::vector<std::int64_t>& series : series_) {
    const bool rises = std::ranges::adjacent_find(series, std::greater_equal()) == series.end();
    if (!rises || std::ssize(series) < leastCycles) series.clear();
  }
  if (!anySuspect()) return false;

  // Long enough for a thread that was only asleep to see that it should end.
  const Time longestSleep =
      player.phone().machine().scheduler.lastWakeTime() - player.phone().now();
  player.runUntil(player.phone().now() + std::min<Time>(longestSleep, std::chrono::minutes(10)) +
                  std::chrono::seconds(10));
  if (player.over()) return false;
  for (std::size_t i = 0; i < series_.size(); ++i) {
    if (series_[i].empty()) continue;
    const auto left = static_cast<std::int64_t>(holdings[i].measure(player.phone()));
    if (left <= series_[i].back() - rise(series_[i]) / 2) series_[i].clear();
  }
  return anySuspect();
}

std::optional<Finding> Growth::beyond(const Growth& control) const {
  for (std::size_t i = 0; i < series_.size(); ++i) {
    if (series_[i].empty() || rise(series_[i]) <= 2 * rise(control.series_[i])) continue;
    const std::string counts =
        joined(series_[i], ", ", [](std::int64_t count) { return std::to_string(count); });
    return Finding{holdings[i].problem, "",
                   fmt::format("{} grow with each cycle: {}", holdings[i].name, counts)};
  }
  return std::nullopt;
}

}  // namespace candybar
