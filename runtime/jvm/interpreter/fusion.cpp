#include "jvm/interpreter/fusion.h"

namespace candybar::jvm {
namespace {

constexpr int pairOf(Op first, Op second) {
  return static_cast<int>(first) << 16 | static_cast<int>(second);
}

Op fusionOf(Op first, Op second) {
  switch (pairOf(first, second)) {
#define CANDYBAR_FUSE(one, other) \
  case pairOf(Op::one, Op::other): return Op::one##_##other;
    CANDYBAR_JVM_FUSIONS(CANDYBAR_FUSE)
#undef CANDYBAR_FUSE
    default: return first;
  }
}

}  // namespace

// Going backwards pairs a loop's branch with the increment before it.
void fuse(std::span<Instruction> instructions) {
  for (std::size_t next = instructions.size(); next-- > 1;) {
    Op& op = instructions[next - 1].op;
    op = fusionOf(op, instructions[next].op);
  }
}

}  // namespace candybar::jvm
