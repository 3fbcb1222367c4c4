#pragma once

#include <deque>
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
};

class EventQueue {
public:
  explicit EventQueue(Scheduler& scheduler) : scheduler_(scheduler) {}

  // Throws OutOfMemoryError if a MIDlet floods the queue.
  void post(UiEvent event) {
    if (event.subject) scheduler_.heap().charge(sizeof(UiEvent));
    events_.push_back(std::move(event));
    posted_.notifyAll();
  }

  // Nothing if the deadline comes first.
  std::optional<UiEvent> take(Time deadline) {
    if (!scheduler_.waitUntil(posted_, [this] { return !events_.empty(); }, deadline)) {
      return std::nullopt;
    }
    return pop();
  }

  void clear() {
    while (!events_.empty()) pop();
  }

private:
  UiEvent pop() {
    UiEvent event = std::move(events_.front());
    events_.pop_front();
    if (event.subject) scheduler_.heap().refund(sizeof(UiEvent));
    return event;
  }

  Scheduler& scheduler_;
  std::deque<UiEvent> events_;
  Signal posted_;
};

}  // namespace candybar
