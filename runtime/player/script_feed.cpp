#include "player/script_feed.h"

#include <algorithm>
#include <utility>

namespace candybar {

ScriptFeed::ScriptFeed(std::vector<InputEvent> events, bool repeats)
    : events_(std::move(events)), repeats_(repeats) {}

void ScriptFeed::sendFrom(ScriptPlace place, Phone& phone) {
  times_.clear();
  checks_.clear();
  delivered_ = checksReached_ = 0;
  passed_ = place;
  std::int64_t toSkip = place.count;
  for (InputEvent& event : repeats_ ? std::vector(events_) : std::exchange(events_, {})) {
    if (event.time < place.time || (event.time == place.time && toSkip-- > 0)) continue;
    times_.push_back(event.time);
    if (isCheck(event.verb)) checks_.push_back(event);
    phone.send(std::move(event));
  }
}

void ScriptFeed::noteDelivered(const InputEvent& event) {
  if (event.line == 0) return;
  ++delivered_;
  if (isCheck(event.verb)) ++checksReached_;
  passed_ = {event.time, event.time == passed_.time ? passed_.count + 1 : 1};
}

// An event can be overdue, while it waits for the threads that are ready.
ScriptPlace ScriptFeed::placeAt(Time time) const {
  Time place = std::chrono::floor<Milliseconds>(time);
  if (delivered_ < times_.size()) place = std::min(place, times_[delivered_]);
  return place <= passed_.time ? passed_ : ScriptPlace{place};
}

const InputEvent* ScriptFeed::nextCheck() const {
  return checksReached_ < checks_.size() ? &checks_[checksReached_] : nullptr;
}

}  // namespace candybar
