#include "jvm/threads/java_thread.h"

#include "base/limits.h"

namespace candybar::jvm {

// The stacks are left untouched, so that the host gives memory only to the part that is used.
JavaThread::JavaThread(Vm& machine, std::uint16_t threadNumber)
    : vm(machine),
      number(threadNumber),
      frames_(std::make_unique_for_overwrite<Frame[]>(limits::javaCallDepth + 1)),
      slots_(std::make_unique_for_overwrite<Slot[]>(limits::javaStackSlots)) {
  top = frames_.get();
  *top = {nullptr, nullptr, slots_.get()};
  lastFrame = top + limits::javaCallDepth;
  slotsEnd = slots_.get() + limits::javaStackSlots;
}

void JavaThread::serve(Thread* thread) {
  if (served_ != nullptr) served_->setGuestState(nullptr);
  served_ = thread;
  if (served_ != nullptr) served_->setGuestState(this);
  native = nullptr;
  isAskingForMessage = false;
  thrown = nullptr;
  announced = nullptr;
  awaited = nullptr;
  reservedFor = nullptr;
}

}  // namespace candybar::jvm
