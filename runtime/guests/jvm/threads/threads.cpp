#include "jvm/threads/threads.h"

#include <algorithm>

#include "base/limits.h"

namespace candybar::jvm {

void Threads::enter() {
  Thread& thread = scheduler_.currentThread();
  if (scheduler_.isResuming()) {
    const auto reserved = std::ranges::find(idle_, &thread, &JavaThread::reservedFor);
    if (reserved != idle_.end()) std::rotate(reserved, reserved + 1, idle_.end());
  }
  if (idle_.empty()) idle_.push_back(&add());
  idle_.back()->serve(&thread);
  idle_.pop_back();
}

// What is left of a quantum passes to the next thread that is served, so even idle ones matter.
void Threads::listFields(Fields& fields) {
  fields.key("all");
  const std::size_t count = fields.beginList(all_.size());
  fields.require(count <= std::size_t{2} * limits::threads, "there are too many threads");
  for (std::size_t index = 0; index < count; ++index) {
    JavaThread& thread = fields.isLoading() ? add() : *all_[index];
    Ref<Thread> served = thread.served();
    fields.beginRecord();
    fields.within("workLeft", thread.workLeft, -work::mostOwed - work::quantum, work::quantum);
    fields("serves", served);
    fields.end();
    if (fields.isLoading()) thread.reservedFor = served;
  }
  fields.end();

  std::vector<std::uint16_t> idle;
  idle.reserve(idle_.size());
  for (const JavaThread* thread : idle_) idle.push_back(thread->number);
  fields("idle", idle);
  fields("monitors", monitors_);
  fields.unstored(vm_, scheduler_, classInitialised_);
  if (!fields.isLoading()) return;
  fields.require(idle.size() <= count, "there are too many threads");
  for (const auto& thread : all_) idle_.push_back(thread.get());
  std::ranges::sort(idle_, {}, [&](const JavaThread* thread) {
    return std::pair(std::ranges::find(idle, thread->number), thread->number);
  });
}

JavaThread& Threads::add() {
  const auto number = static_cast<std::uint16_t>(all_.size() + 1);
  return *all_.emplace_back(std::make_unique<JavaThread>(vm_, number));
}

}  // namespace candybar::jvm
