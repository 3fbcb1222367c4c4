#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <iterator>
#include <optional>

#include "system/input_event.h"
#include "system/scheduler.h"

namespace candybar {

// Work for the event thread.
struct UiEvent {
  enum class Kind {
    refresh,  // The current screen may have changed.
    toForeground,
    toBackground,
    paint,
    callSerially,
    itemStateChanged,
    input,
  };

  Kind kind{};
  Ref<Object> subject;  // The Runnable or the Item.
  InputEvent input;

  void listFields(Fields& fields);
};

class EventQueue {
public:
  explicit EventQueue(Scheduler& scheduler) : scheduler_(scheduler) {}

  // Throws OutOfMemoryError if a MIDlet floods the queue.
  void post(UiEvent event) {
    if (event.subject) scheduler_.heap().charge(bytesPerEvent);
    (holdsSerialCalls_ && isSerialCall(event) ? held_ : events_).push_back(std::move(event));
    posted_.notifyAll();
  }

  // Serial calls that are posted after holdSerialCalls are not run until they are released.
  void holdSerialCalls() { holdsSerialCalls_ = true; }
  void releaseSerialCalls() {
    holdsSerialCalls_ = false;
    if (held_.empty()) return;
    std::ranges::move(held_, std::back_inserter(events_));
    held_.clear();
    posted_.notifyAll();
  }

  // Puts the serial calls behind all other events, in their order.
  void postponeSerialCalls() { std::ranges::stable_partition(events_, std::not_fn(isSerialCall)); }

  // Nothing if the deadline comes first.
  std::optional<UiEvent> take(Time deadline) {
    if (!scheduler_.waitUntil(posted_, [this] { return !events_.empty(); }, deadline)) {
      return std::nullopt;
    }
    return pop();
  }

  void clear() {
    releaseSerialCalls();
    while (!events_.empty()) pop();
  }

  void listFields(Fields& fields);

private:
  // A round figure keeps the heap's use the same in every build.
  static constexpr std::size_t bytesPerEvent = 80;

  static bool isSerialCall(const UiEvent& event) {
    return event.kind == UiEvent::Kind::callSerially;
  }

  UiEvent pop() {
    UiEvent event = std::move(events_.front());
    events_.pop_front();
    if (event.subject) scheduler_.heap().refund(bytesPerEvent);
    return event;
  }

  Scheduler& scheduler_;
  std::deque<UiEvent> events_;
  std::deque<UiEvent> held_;
  bool holdsSerialCalls_ = false;
  Signal posted_;
};

}  // namespace candybar
