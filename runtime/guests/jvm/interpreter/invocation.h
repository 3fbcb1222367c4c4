// Getting into Java from C++, and out again.
#pragma once

#include <span>

#include "jvm/classes/class.h"

namespace candybar::jvm {

// Runs a method on the current thread, which is in a Scope. Throws JavaException.
Slot invoke(Vm& vm, Method& method, std::span<const Slot> arguments);

// Goes on with the call that `invoke` had made when a keyframe was saved. While the thread is
// resuming, `invoke` itself does this.
void resumeInvocation(Vm& vm);

// Gives a method its code or its native function, unless it has one. Throws a LinkageError.
void prepare(Vm& vm, Method& method);

}  // namespace candybar::jvm
