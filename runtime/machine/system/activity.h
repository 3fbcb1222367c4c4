#pragma once

#include <string_view>

#include "base/fields.h"

namespace candybar {

class Scheduler;
class Thread;

// Marks a C++ call that a thread can be saved in.
//
// A keyframe cannot hold a fiber's stack. It holds the thread's activities instead, each with its
// name, its local variables and the step that it is in. Loading calls the same functions again on
// a new fiber, and each skips ahead to its step, until the thread is back in its wait:
//
//   void Painter::paintWhenDue() {
//     Activity activity(scheduler, "paintWhenDue");
//     if (activity.enters("awaitSlot")) awaitFrameSlot();
//     if (!activity.isResuming()) countFrame();
//     if (activity.enters("paint")) paint();
//   }
//
// A step must reach just one activity or wait, and change nothing before it does. While any of a
// thread's activities is in no step, the phone cannot be saved. Names and steps are a stored
// format.
class Activity {
public:
  Activity(Scheduler& scheduler, std::string_view name) : Activity(scheduler, name, Local{}) {}

  // The variable is saved and loaded under `key`. If it has a method canBeSaved, that is asked.
  template <class T>
  Activity(Scheduler& scheduler, std::string_view name, std::string_view key, T& variable)
      : Activity(scheduler, name, Local{key, &variable, listVariable<T>, canSaveVariable<T>}) {}

  ~Activity();
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;

  // Whether the thread is on its way back to a wait, so that what it did before must be skipped.
  bool isResuming() const;

  // Whether to take the step: if it is the stored one while resuming, and otherwise if it is due.
  bool enters(std::string_view step, bool isDue = true);

  // What follows cannot be saved.
  void leavesStep() { step_ = {}; }

  // While resuming, refuses the keyframe and ends the thread unless it holds.
  void require(bool holds, std::string_view problem) const;
  void requireResumed() const { require(false, "a thread's calls do not lead to a wait"); }

private:
  friend class Scheduler;

  struct Local {
    std::string_view key;
    void* variable;
    void (*list)(Fields& fields, std::string_view key, void* variable);
    bool (*canBeSaved)(void* variable);
  };

  template <class T>
  static void listVariable(Fields& fields, std::string_view key, void* variable) {
    fields(key, *static_cast<T*>(variable));
  }

  template <class T>
  static bool canSaveVariable([[maybe_unused]] void* variable) {
    if constexpr (requires(T& local) { local.canBeSaved(); }) {
      return static_cast<T*>(variable)->canBeSaved();
    }
    return true;
  }

  Activity(Scheduler& scheduler, std::string_view name, Local local);

  bool canBeSaved() const;
  void transfer(Fields& fields);

  Scheduler& scheduler_;
  Thread* thread_;             // Null outside any.
  Activity* outer_ = nullptr;  // The one that this was called from.
  std::string_view name_;
  std::string_view step_;
  std::string_view storedStep_;
  Local local_;
};

}  // namespace candybar
