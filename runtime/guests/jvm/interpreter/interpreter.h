#pragma once

#include "jvm/threads/java_thread.h"

namespace candybar::jvm {

// Runs the thread's top frame from its pc, until it returns to an Op::leave. Returns null then.
//
// An exception stops it sooner, with the frame that caused it on top. It returns one that is a Java
// object already, and lets a C++ one pass.
//
// `latest` is the result of the instruction before, if the thread has just come back from a call.
Instance* interpret(JavaThread& thread, std::uint64_t latest);

}  // namespace candybar::jvm
