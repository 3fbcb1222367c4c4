#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "jvm/code/code.h"
#include "jvm/verifier/type_checker.h"

namespace candybar::jvm {

// Infers the types at the start of each basic block of a method, following control from its entry.
//
// An instruction that is not safe ends its block, and the translator puts an error there. So a
// method is refused only if a thread gets that far, and bytes that control never reaches are never
// looked at.
//
// A subroutine is followed separately for each jsr that calls it, as if it had been written out in
// each place. Its variables then have exact types, and ret is a plain jump.
class Verifier {
public:
  // Where a block starts. The context stands for the subroutine calls that are in progress.
  struct Position {
    int context = 0;
    int offset = 0;

    auto operator<=>(const Position&) const = default;
  };

  struct Block {
    TypeState entry;
    bool depthsDiffer = false;  // Of the stacks that reach it.
    bool isLoopTarget = false;  // Of an instruction that can jump backwards.
  };

  struct Handler {
    Class* type;  // Null for any.
    Position position;
  };

  // One safe instruction.
  struct Step {
    const Bytecode& bytecode;
    const TypeState& after;
    int slotsTaken;
    int targetContext;  // Of what it jumps to.
  };

  // Is told of a block's instructions, and then of how it ends unless the last of them jumps.
  class Visitor {
  public:
    virtual ~Visitor() = default;

    // Comes before each instruction is checked.
    virtual void arrive(Position position, const TypeState& before) = 0;
    virtual void step(const Step& step) = 0;
    virtual void fallInto(Position next, const TypeState& state) = 0;
    virtual void refuse(ExceptionRecord refusal) = 0;
  };

  // Throws VerifyError if the method is beyond the limits, and ClassFormatError.
  Verifier(Loader& loader, const Method& method);

  const MethodBody& body() const { return body_; }
  const std::map<Position, Block>& blocks() const { return blocks_; }

  void walk(Position start, Visitor& visitor);

  // Those that cover an instruction, in order of precedence.
  std::vector<Handler> handlersAt(Position position);

  // The offsets of the jsr instructions that the context stands for, innermost first.
  std::vector<int> subroutineCallsOf(int context) const;

  // Throws VerifyError once a method has taken too long.
  void countSteps(std::size_t count);

private:
  class Propagator;

  // A call of a subroutine, from within another context. Context 0 is the method itself.
  struct Context {
    int parent = 0;
    int call = 0;  // These three are offsets.
    int returnTo = 0;
    int subroutine = 0;
  };

  void findBlockStarts();
  void findBlockStartsFrom(int offset, std::vector<bool>& seen, std::vector<int>& pending);
  bool startsBlock(int offset) const;
  std::optional<Step> check(Position position, Bytecode& bytecode, TypeChecker& checker,
                            Visitor& visitor);
  int contextCalledBy(const Bytecode& call, int context);
  Class* catchTypeOf(const ExceptionRange& range) const;
  void flowInto(Position position, const TypeState& state, std::span<const Type> stack);
  bool mergeInto(std::vector<Type>& known, std::span<const Type> arriving);

  Loader& loader_;
  const Method& method_;
  MethodBody body_;
  std::vector<bool> blockStarts_;
  std::vector<Context> contexts_{1};
  std::map<Position, int> contextByCall_;
  std::map<Position, Block> blocks_;
  std::set<Position> changed_;
  std::size_t typesHeld_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace candybar::jvm
