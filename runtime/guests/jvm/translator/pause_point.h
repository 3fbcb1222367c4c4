#pragma once

#include <memory>
#include <vector>

#include "jvm/translator/operand_stack.h"
#include "jvm/verifier/types.h"

namespace candybar::jvm {

// A place in a method where a thread can wait, and how the registers there hold the variables and
// the operand stack of the bytecode. A keyframe stores only the latter, so the translator may
// change as long as it keeps these places.
struct PausePoint {
  enum class Kind : std::uint8_t {
    loop,     // Before a target of a jump that can go backwards, or after that block's first test.
    call,     // Before an invoke, or inside it.
    monitor,  // Inside a monitorenter.
    lock,     // Before the first bytecode of a synchronized method.
  };

  struct Operand {
    Type type;
    OperandStack::Operand where;
  };

  Kind kind;
  int instruction;
  int offset;
  std::vector<int> subroutineCalls;  // The offset of each jsr that has led here.

  std::shared_ptr<const std::vector<Type>> variables;  // Neighbours mostly share them.
  std::vector<Operand> stack;

  // Of a call.
  MemberReference callee;
  int argumentSlots = 0;
  bool isTailCall = false;  // The method has nothing left to do but to return.
};

}  // namespace candybar::jvm
