#pragma once

#include <map>
#include <memory>
#include <vector>

#include "jvm/interpreter/code.h"
#include "jvm/verifier/verifier.h"

namespace candybar::jvm {

// Collects a method's instructions and their sites, and at the end aims its jumps.
class Assembler {
public:
  using Position = Verifier::Position;

  explicit Assembler(Code& code) : code_(code) {}

  void startBlock(Position position);

  // What the next instructions' sites say.
  void setOffset(int offset) { site_.offset = static_cast<std::uint16_t>(offset); }
  void setReferences(std::span<const Register> registers);
  void setHandlers(std::span<const Verifier::Handler> handlers);

  // The result is good until the next is added.
  Instruction& add(const Instruction& instruction);
  void addJump(const Instruction& instruction, Position target);
  void addSwitch(Instruction instruction, std::vector<std::int32_t> keys,
                 std::span<const Position> targets);

  // Adds one that leaves its result in register a, and reads nothing from there afterwards.
  Instruction& addProducer(const Instruction& instruction);

  // If the last instruction produced `from`, makes it produce `to` instead.
  bool redirectResult(Register from, Register to);

  // What the code takes so far.
  std::size_t bytes() const;

  void finish();

private:
  int labelOf(Position position);
  int count() const { return static_cast<int>(code_.instructions.size()); }

  Code& code_;
  Site site_;
  int lastProducer_ = -1;
  std::size_t switchCases_ = 0;

  // Until `finish`, jumps and handlers hold labels.
  std::map<Position, int> labels_;
  std::vector<int> labelled_;  // The instruction at each label.
  std::vector<std::pair<int, SwitchTable*>> switches_;
};

}  // namespace candybar::jvm
