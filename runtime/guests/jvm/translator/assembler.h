#pragma once

#include <map>
#include <optional>
#include <vector>

#include "jvm/code/code.h"
#include "jvm/verifier/verifier.h"

namespace candybar::jvm {

// Collects a method's instructions and their sites, and at the end aims its jumps.
class Assembler {
public:
  using Position = Verifier::Position;

  // Whether an instruction leaves a result in register a, and whether a call brings it.
  enum class Effect : std::uint8_t { other, produces, producesByCall };

  explicit Assembler(Code& code) : code_(code) {}

  void startBlock(Position position);

  // What the next instructions' sites say.
  void setOffset(int offset) { site_.offset = static_cast<std::uint16_t>(offset); }
  void setReferences(std::span<const Register> registers);
  void setHandlers(std::span<const Verifier::Handler> handlers);

  // The result is good until the next is added.
  Instruction& add(Instruction instruction, Effect effect = Effect::other);
  void addJump(const Instruction& instruction, Position target);
  void addSwitch(Instruction instruction, std::vector<std::int32_t> keys,
                 std::span<const Position> targets);

  // If the last instruction produced `from`, makes it produce `to` instead.
  bool redirectResult(Register from, Register to);

  // If the last instruction put an array's length into `length`, takes it back for a branch to do
  // its work, and returns the array's register.
  std::optional<Register> takeBackLength(Register length);

  // Stands for a jump back to a loop's start, if all that is there is a short test which leaves the
  // loop for `exit`: repeats the test here, so that each turn makes one jump instead of two.
  bool repeatLoopTest(Position start, Position exit, Register work);

  // What the code takes so far.
  int count() const { return static_cast<int>(code_.instructions.size()); }
  std::size_t bytes() const;

  void finish();

private:
  int labelOf(Position position);
  Instruction* lastProducer();
  void chain(Instruction& instruction);
  Instruction& append(Instruction instruction, Site site, Effect effect);

  Code& code_;
  Site site_;
  int blockStart_ = 0;
  std::vector<Effect> effects_;  // One for each instruction.
  std::size_t switchCases_ = 0;

  // Until `finish`, jumps and handlers hold labels.
  std::map<Position, int> labels_;
  std::vector<int> labelled_;  // The instruction at each label, or -1 until it is known.
  std::vector<std::pair<int, SwitchTable*>> switches_;
};

}  // namespace candybar::jvm
