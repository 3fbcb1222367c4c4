#pragma once

#include <cstdint>
#include <vector>

#include "base/fields.h"
#include "jvm/threads/java_thread.h"
#include "jvm/translator/pause_point.h"

namespace candybar::jvm {

// In a keyframe, the Java calls that one call from C++ has led to.
//
// A frame is stored as its method, a PausePoint and the values that the bytecode has there, which
// loading checks against the verifier's types. The library's code may change from one release to
// the next. So one of its methods can be saved only in a tail call, where it needs no variables.
class StoredCalls {
public:
  // `entry` is the frame that stands for the caller in C++.
  StoredCalls(JavaThread& thread, Frame* entry)
      : thread_(thread), entry_(entry), keptCount_(thread.kept.size()) {}

  // How much of JavaThread::kept belongs to the callers.
  std::size_t keptCount() const { return keptCount_; }

  bool canBeSaved() const;
  void listFields(Fields& fields);

  // After loading, goes back into the wait of the top frame. Once that is over, finishes the
  // instruction and returns its result.
  std::uint64_t resumeWait();

private:
  enum class Wait : std::uint8_t { work, monitor, native };

  const Frame* top() const;
  const Method* calledNative() const;
  Wait currentWait() const;
  const PausePoint* pointOf(const Frame& frame) const;
  bool canPauseAt(const Method& method, const PausePoint& point, bool isTop, Wait wait) const;

  void saveFrames(Fields& fields);
  void loadFrames(Fields& fields);
  const PausePoint& listPoint(Fields& fields, Method& method, const PausePoint* present) const;
  void listValues(Fields& fields, const Frame& frame, const PausePoint& point, bool isTop);
  void listSlot(Fields& fields, const Type& type, Slot& slot) const;

  JavaThread& thread_;
  Frame* entry_;
  std::size_t keptCount_;

  // While saving, and from loading until the wait is resumed.
  Wait wait_ = Wait::work;
  Method* native_ = nullptr;
};

}  // namespace candybar::jvm
