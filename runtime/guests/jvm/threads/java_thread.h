#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "jvm/code/code.h"
#include "jvm/code/work.h"
#include "system/thread.h"

namespace candybar::jvm {

// One call in progress. Its registers start where its caller put the arguments.
struct Frame {
  Code* code;       // Null where C++ called into Java.
  Instruction* pc;  // Up to date whenever anything but the interpreter can look.
  Slot* registers;
};

// What a thread of the phone needs to run Java. It is the thread's Thread::guestState from its
// outermost Scope on, and then serves another. Calls between Java methods use only these stacks.
class JavaThread {
public:
  JavaThread(Vm& machine, std::uint16_t threadNumber);

  // A frame that stands for no call.
  const Frame* bottom() const { return frames_.get(); }

  // Takes on a thread, with no calls in progress, or lets go of it.
  void serve(Thread* thread);
  Thread* served() const { return served_; }

  // Lets go of all but the first so many of `kept`.
  void keepOnly(std::size_t count) {
    if (count < kept.size()) kept.resize(count);
  }

  Vm& vm;
  const std::uint16_t number;  // What a monitor calls its owner. Never 0.

  Frame* top = nullptr;
  const Method* native = nullptr;  // What the top frame is calling, if that is a native.
  Frame* lastFrame = nullptr;
  Slot* slotsEnd = nullptr;
  int nativeDepth = 0;
  bool isAskingForMessage = false;  // Of an exception, which may throw another.
  int workLeft = work::quantum;

  // Roots besides the frames.
  std::vector<Instance*> kept;
  Instance* thrown = nullptr;

  const Instance* announced = nullptr;  // See announceIfUncaught. It is only compared.

  const Instance* awaited = nullptr;  // The object whose monitor it is queueing for.
  bool notified = false;
  std::uint64_t ticket = 0;  // Its place in the order in which threads have joined queues.
  Signal monitorChanged;

  Ref<Thread> reservedFor;  // From loading a keyframe until that thread is resumed.

private:
  Thread* served_ = nullptr;
  std::unique_ptr<Frame[]> frames_;
  std::unique_ptr<Slot[]> slots_;
};

}  // namespace candybar::jvm
