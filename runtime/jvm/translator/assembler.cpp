#include "jvm/translator/assembler.h"

#include <algorithm>

namespace candybar::jvm {
namespace {

// Neighbouring sites mostly say the same, and then share a run.
template <class T>
void setRun(Run& run, std::vector<T>& pool, std::span<const T> values) {
  if (std::ranges::equal(std::span(pool).subspan(run.start, run.count), values)) return;
  run = {static_cast<std::uint32_t>(pool.size()), static_cast<std::uint32_t>(values.size())};
  pool.insert(pool.end(), values.begin(), values.end());
}

}  // namespace

void Assembler::startBlock(Position position) {
  const int label = labelOf(position);
  labelled_[label] = count();
  lastProducer_ = -1;
}

void Assembler::setReferences(std::span<const Register> registers) {
  setRun(site_.references, code_.referencePool, registers);
}

void Assembler::setHandlers(std::span<const Verifier::Handler> handlers) {
  std::vector<Catch> catches;
  for (const Verifier::Handler& handler : handlers) {
    catches.push_back({handler.type, labelOf(handler.position)});
  }
  setRun<Catch>(site_.catches, code_.catchPool, catches);
}

Instruction& Assembler::add(const Instruction& instruction) {
  lastProducer_ = -1;
  code_.sites.push_back(site_);
  return code_.instructions.emplace_back(instruction);
}

void Assembler::addJump(const Instruction& instruction, Position target) {
  add(instruction).branch.jump = labelOf(target);
}

void Assembler::addSwitch(Instruction instruction, std::vector<std::int32_t> keys,
                          std::span<const Position> targets) {
  SwitchTable& table = code_.tables.emplace_front(SwitchTable{std::move(keys)});
  for (const Position target : targets) table.jumps.push_back(labelOf(target));
  switchCases_ += targets.size();
  switches_.emplace_back(count(), &table);
  instruction.table = &table;
  add(instruction);
}

Instruction& Assembler::addProducer(const Instruction& instruction) {
  Instruction& added = add(instruction);
  lastProducer_ = count() - 1;
  return added;
}

bool Assembler::redirectResult(Register from, Register to) {
  if (lastProducer_ < 0 || code_.instructions[lastProducer_].a != from) return false;
  code_.instructions[std::exchange(lastProducer_, -1)].a = to;
  return true;
}

std::size_t Assembler::bytes() const {
  return code_.instructions.size() * (sizeof(Instruction) + sizeof(Site)) +
         code_.referencePool.size() * sizeof(Register) + code_.catchPool.size() * sizeof(Catch) +
         switchCases_ * sizeof(SwitchCase);
}

void Assembler::finish() {
  for (int index = 0; index < count(); ++index) {
    Instruction& instruction = code_.instructions[index];
    if (instruction.op == Op::jump || isConditional(instruction.op)) {
      instruction.branch.jump = labelled_[instruction.branch.jump] - index;
    }
  }
  for (const auto& [index, table] : switches_) {
    for (std::int32_t& jump : table->jumps) jump = labelled_[jump] - index;
  }
  for (Catch& entry : code_.catchPool) entry.handler = labelled_[entry.handler];
  code_.instructions.shrink_to_fit();
  code_.sites.shrink_to_fit();
}

int Assembler::labelOf(Position position) {
  const auto [entry, isNew] = labels_.try_emplace(position, static_cast<int>(labelled_.size()));
  if (isNew) labelled_.push_back(0);
  return entry->second;
}

}  // namespace candybar::jvm
