#include "jvm/verifier/verifier.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.h"
#include "jvm/classes/exceptions.h"

namespace candybar::jvm {
namespace {

bool covers(const ExceptionRange& range, int offset) {
  return offset >= range.start && offset < range.end;
}

[[noreturn]] void refuseAsTooComplex(const Method& method) {
  throw VerifyError(method.javaName() + " is too complex to verify");
}

}  // namespace

// Carries a block's types to wherever control can go from it.
class Verifier::Propagator final : public Visitor {
public:
  explicit Propagator(Verifier& verifier) : verifier_(verifier) {}

  void arrive(Position position, const TypeState& before) override {
    for (const Handler& handler : verifier_.handlersAt(position)) {
      const Type thrown = Type::of(
          handler.type != nullptr ? *handler.type : verifier_.loader_.named("java/lang/Throwable"));
      verifier_.flowInto(handler.position, before, {&thrown, 1});
    }
  }

  void step(const Step& step) override {
    const std::vector<int> targets = step.bytecode.targets();
    const bool loops =
        std::ranges::any_of(targets, [&](int target) { return target <= step.bytecode.offset; });
    for (const int target : targets) {
      fallInto({step.targetContext, target}, step.after);
      if (loops) verifier_.blocks_.at({step.targetContext, target}).isLoopTarget = true;
    }
  }

  void fallInto(Position next, const TypeState& state) override {
    verifier_.flowInto(next, state, state.stack);
  }

  void refuse(ExceptionRecord /*refusal*/) override {}

private:
  Verifier& verifier_;
};

Verifier::Verifier(Loader& loader, const Method& method)
    : loader_(loader), method_(method), body_(ClassFile::bodyOf(method)) {
  findBlockStarts();
  flowInto({}, TypeChecker::entryState(loader, method, body_), {});
  Propagator propagator(*this);
  while (!changed_.empty()) walk(changed_.extract(changed_.begin()).value(), propagator);
}

void Verifier::walk(Position start, Visitor& visitor) {
  TypeChecker checker(loader_, method_, body_, blocks_.at(start).entry);
  Position position = start;
  do {
    const TypeState& state = checker.state();
    countSteps(1 + state.locals.size() + state.stack.size());
    visitor.arrive(position, state);
    Bytecode bytecode;
    const std::optional<Step> step = check(position, bytecode, checker, visitor);
    if (!step) return;
    countSteps(bytecode.cases.size());
    visitor.step(*step);
    if (!bytecode.fallsThrough()) return;
    position.offset = bytecode.next;
  } while (!startsBlock(position.offset));
  visitor.fallInto(position, checker.state());
}

std::vector<Verifier::Handler> Verifier::handlersAt(Position position) {
  countSteps(body_.handlers.size());
  std::vector<Handler> handlers;
  for (const ExceptionRange& range : body_.handlers) {
    if (!covers(range, position.offset)) continue;
    // A handler that covers a subroutine's call too lies outside that subroutine.
    int context = position.context;
    while (context != 0 && covers(range, contexts_[context].call)) {
      context = contexts_[context].parent;
      countSteps(1);
    }
    handlers.push_back({catchTypeOf(range), {context, range.handler}});
  }
  return handlers;
}

std::vector<int> Verifier::subroutineCallsOf(int context) const {
  std::vector<int> calls;
  for (; context != 0; context = contexts_[context].parent) {
    calls.push_back(contexts_[context].call);
  }
  return calls;
}

void Verifier::countSteps(std::size_t count) {
  steps_ += count;
  if (steps_ > limits::javaVerifierSteps) refuseAsTooComplex(method_);
}

void Verifier::findBlockStarts() {
  blockStarts_.resize(body_.bytecode.size());
  std::vector<bool> seen(body_.bytecode.size());
  std::vector<int> pending{0};
  for (const ExceptionRange& range : body_.handlers) pending.push_back(range.handler);
  while (!pending.empty()) {
    const int offset = pending.back();
    pending.pop_back();
    if (startsBlock(offset)) continue;
    blockStarts_[offset] = true;
    findBlockStartsFrom(offset, seen, pending);
  }
}

// Reads on until control cannot. Code that is reached a second time starts a block.
void Verifier::findBlockStartsFrom(int offset, std::vector<bool>& seen, std::vector<int>& pending) {
  while (offset < std::ssize(seen) && !seen[offset]) {
    seen[offset] = true;
    Bytecode bytecode;
    try {
      bytecode = decode(body_.bytecode, offset);
    } catch (const LinkageError&) {
      return countSteps(seen.size());
    }
    countSteps(bytecode.cases.size());
    for (const int target : bytecode.targets()) pending.push_back(target);
    if (bytecode.category == Category::callSubroutine) pending.push_back(bytecode.next);
    if (!bytecode.fallsThrough()) return;
    offset = bytecode.next;
  }
  pending.push_back(offset);
}

bool Verifier::startsBlock(int offset) const {
  return offset >= std::ssize(blockStarts_) || blockStarts_[offset];
}

// Decodes and applies an instruction, or tells the visitor why not.
std::optional<Verifier::Step> Verifier::check(Position position, Bytecode& bytecode,
                                              TypeChecker& checker, Visitor& visitor) {
  try {
    if (startsBlock(position.offset) && blocks_.at(position).depthsDiffer) {
      throw VerifyError("the stack's depth depends on the path that led here");
    }
    bytecode = decode(body_.bytecode, position.offset);
    int context = position.context;
    if (bytecode.category == Category::callSubroutine) context = contextCalledBy(bytecode, context);
    const int slotsTaken = checker.apply(bytecode, context);
    if (bytecode.category == Category::leaveSubroutine) {
      const Context& left = contexts_[checker.state().locals[bytecode.operand].origin];
      context = left.parent;
      bytecode.category = Category::jump;
      bytecode.target = left.returnTo;
    }
    return Step{bytecode, checker.state(), slotsTaken, context};
  } catch (const NoClassDefFoundError& error) {
    visitor.refuse(ExceptionRecord::of(error));
  } catch (const LinkageError& error) {
    visitor.refuse({VerifyError::info.name, fmt::format("{} at byte {}: {}", method_.javaName(),
                                                        position.offset, error.what())});
  }
  constexpr std::size_t stepsPerException = 1000;
  countSteps(stepsPerException + body_.bytecode.size() / 4);
  return std::nullopt;
}

int Verifier::contextCalledBy(const Bytecode& call, int context) {
  // Subroutines cannot recurse, so one that is called again was left by a jump.
  int parent = context;
  for (int outer = context; outer != 0; outer = contexts_[outer].parent) {
    if (contexts_[outer].subroutine == call.target) parent = contexts_[outer].parent;
    ++steps_;
  }
  const auto [entry, isNew] =
      contextByCall_.try_emplace({parent, call.offset}, static_cast<int>(contexts_.size()));
  if (isNew) contexts_.push_back({parent, call.offset, call.next, call.target});
  return entry->second;
}

Class* Verifier::catchTypeOf(const ExceptionRange& range) const {
  if (range.catchType == 0) return nullptr;
  return &loader_.named(method_.owner->file->classNameAt(range.catchType));
}

void Verifier::flowInto(Position position, const TypeState& state, std::span<const Type> stack) {
  constexpr std::size_t typesPerBlock = 16;  // What a block itself takes.
  const std::size_t size = state.locals.size() + stack.size();
  countSteps(1 + size);
  const auto [entry, isNew] = blocks_.try_emplace(position);
  Block& block = entry->second;
  TypeState& known = block.entry;
  bool changed = isNew;
  if (isNew) {
    typesHeld_ += typesPerBlock + size;
    if (typesHeld_ > limits::javaVerifierTypes) refuseAsTooComplex(method_);
    known = {state.locals, {stack.begin(), stack.end()}, state.thisIsUnconstructed};
  } else {
    block.depthsDiffer |= known.stack.size() != stack.size();
    // Even a block that is refused needs true types, for the collector and for its handlers.
    if (block.depthsDiffer) known.stack.clear();
    changed |= mergeInto(known.locals, state.locals);
    changed |= mergeInto(known.stack, stack);
    changed |= state.thisIsUnconstructed && !std::exchange(known.thisIsUnconstructed, true);
  }
  if (changed) changed_.insert(position);
}

bool Verifier::mergeInto(std::vector<Type>& known, std::span<const Type> arriving) {
  bool changed = false;
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (known[i] == arriving[i]) continue;
    const Type both = merged(loader_, known[i], arriving[i]);
    changed |= std::exchange(known[i], both) != both;
  }
  return changed;
}

}  // namespace candybar::jvm
