#include "lcdui/event_queue.h"

#include "lcdui/items/item.h"

namespace candybar {

void UiEvent::listFields(Fields& fields) {
  constexpr std::array<std::string_view, 7> kindNames{"refresh", "toForeground", "toBackground",
                                                      "paint",   "callSerially", "itemStateChanged",
                                                      "input"};
  fields.oneOf("kind", kind, kindNames);
  if (kind == Kind::callSerially || kind == Kind::itemStateChanged) {
    fields.notNull("subject", subject);
    const ClassInfo& expected = kind == Kind::callSerially ? Runnable::info : Item::info;
    fields.require(subject->classInfo().isA(expected), "an event is about the wrong object");
  } else if (kind == Kind::input) {
    fields("time", input.time);
    fields.oneOf("verb", input.verb, verbNames);
    fields.oneOf("key", input.key, keyNames);
    fields("point", input.point);
    fields("text", input.text);
    fields("line", input.line);
  }
}

void EventQueue::listFields(Fields& fields) {
  fields("events", events_);
  fields("held", held_);
  fields("holdsSerialCalls", holdsSerialCalls_);
  fields.unstored(scheduler_, posted_);
  if (!fields.isLoading()) return;
  for (const std::deque<UiEvent>* queue : {&events_, &held_}) {
    for (const UiEvent& event : *queue) {
      if (event.subject) scheduler_.heap().charge(bytesPerEvent);
    }
  }
}

}  // namespace candybar
