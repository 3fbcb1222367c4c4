#pragma once

#include "jvm/interpreter/code.h"

namespace candybar::jvm {

// Fuses each instruction with the next where CANDYBAR_JVM_FUSIONS lists the two. The second stays
// as it is, so it can still be jumped to, and nothing else about the code changes.
void fuse(std::span<Instruction> instructions);

}  // namespace candybar::jvm
