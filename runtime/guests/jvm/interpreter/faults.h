// Why an instruction could not run, and the exceptions that stand for that.
#pragma once

#include "jvm/code/code.h"

namespace candybar::jvm {

struct Halt {
  enum class Reason : std::uint8_t {
    // It can run once this is put right.
    unlinked,
    unprepared,
    workOwed,
    workOwedByJump,
    // The call from C++ has returned.
    left,
    // It throws.
    thrown,
    nullPointer,
    divisionByZero,
    badIndex,
    badStore,
    badCast,
    stackOverflow,
    refused,
  };

  Reason reason = Reason::left;
  std::int32_t index = 0;      // Of an element, or how far a jump goes.
  Instance* object = nullptr;  // What is thrown, indexed, stored or cast.
  Method* method = nullptr;    // What is unprepared.
};

// Games provoke these in every frame, so they are returned: a C++ exception takes far longer.
Instance& exceptionFor(Vm& vm, const Halt& halt, const Instruction& instruction);

}  // namespace candybar::jvm
