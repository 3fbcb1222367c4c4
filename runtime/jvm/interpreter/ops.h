// The instructions that methods are translated into. They work on registers: a method's variables,
// followed by what was its operand stack.
//
// The comments name an Instruction's fields: a, b and c are registers unless they say otherwise.
// Each PAIR is two instructions, of which the second ends in Constant and has its last operand as
// a constant. Where only the width of a value matters, a name ends in its bits.
#pragma once

#include <cstdint>

// clang-format off
#define CANDYBAR_JVM_OPS(OP, PAIR)                                                                 \
  /* a = b op c */                                                                                 \
  PAIR(iadd) PAIR(isub) PAIR(imul) PAIR(idiv) PAIR(irem) PAIR(imin) PAIR(imax)                     \
  PAIR(iand) PAIR(ior) PAIR(ixor) PAIR(ishl) PAIR(ishr) PAIR(iushr)                                \
  PAIR(ladd) PAIR(lsub) PAIR(lmul) PAIR(ldiv) PAIR(lrem) PAIR(lcmp)                                \
  PAIR(land) PAIR(lor) PAIR(lxor) PAIR(lshl) PAIR(lshr) PAIR(lushr)                                \
  PAIR(fadd) PAIR(fsub) PAIR(fmul) PAIR(fdiv) PAIR(frem) PAIR(fcmpl) PAIR(fcmpg)                   \
  PAIR(dadd) PAIR(dsub) PAIR(dmul) PAIR(ddiv) PAIR(drem) PAIR(dcmpl) PAIR(dcmpg)                   \
  /* a = b[c] */                                                                                   \
  PAIR(loadByte) PAIR(loadChar) PAIR(loadShort) PAIR(load32) PAIR(load64)                          \
  /* a[b] = c */                                                                                   \
  PAIR(storeBoolean) PAIR(store8) PAIR(store16) PAIR(store32) PAIR(store64) PAIR(storeReference)   \
  /* a = c */                                                                                      \
  PAIR(move32) PAIR(move64)                                                                        \
  /* Jump if a compares so with b. Each is beside its opposite. c is the work to count. */         \
  PAIR(ifEqual) PAIR(ifUnequal) PAIR(ifLess) PAIR(ifNotLess) PAIR(ifGreater) PAIR(ifNotGreater)    \
  PAIR(ifSame) PAIR(ifNotSame)                                                                     \
  OP(jump) OP(tableSwitch) OP(lookupSwitch)                                                        \
  /* a = op b */                                                                                   \
  OP(ineg) OP(lneg) OP(fneg) OP(dneg) OP(iabs)                                                     \
  OP(i2l) OP(i2f) OP(i2d) OP(l2i) OP(l2f) OP(l2d) OP(f2i) OP(f2l) OP(f2d)                          \
  OP(d2i) OP(d2l) OP(d2f) OP(i2b) OP(i2c) OP(i2s)                                                  \
  OP(arrayLength) OP(instanceOf)                                                                   \
  /* These look at b. */                                                                           \
  OP(checkCast) OP(throwException) OP(enterMonitor) OP(exitMonitor)                                \
  OP(return32) OP(return64) OP(returnVoid)                                                         \
  /* Stands for one of the next groups until it first runs. c is the constant that it names. */    \
  OP(link)                                                                                         \
  /* a is the value, and b the object. */                                                          \
  OP(getByte) OP(getChar) OP(getShort) OP(get32) OP(get64)                                         \
  OP(putBoolean) OP(put8) OP(put16) OP(put32) OP(put64)                                            \
  OP(getStatic32) OP(getStatic64) OP(putStatic32) OP(putStatic64)                                  \
  OP(putStaticBoolean) OP(putStaticByte) OP(putStaticChar) OP(putStaticShort)                      \
  /* a is the result, and the arguments start at b. */                                             \
  OP(callStatic) OP(callDirect) OP(callVirtual) OP(callInterface) OP(callNative)                   \
  OP(newInstance) OP(newArray) OP(newMultiArray)                                                   \
  /* Stands where the verifier found a fault. */                                                   \
  OP(refuse)                                                                                       \
  /* Is returned to when C++ has made the call. */                                                 \
  OP(leave)
// clang-format on

namespace candybar::jvm {

enum class Op : std::uint16_t {
#define CANDYBAR_ONE(name) name,
#define CANDYBAR_TWO(name) name, name##Constant,
  CANDYBAR_JVM_OPS(CANDYBAR_ONE, CANDYBAR_TWO)
#undef CANDYBAR_ONE
#undef CANDYBAR_TWO
};

constexpr bool isPaired(Op op) {
  return op < Op::jump;
}

// Takes the first of a pair.
constexpr Op withConstant(Op op) {
  return static_cast<Op>(static_cast<int>(op) + 1);
}

constexpr bool isConditional(Op op) {
  return op >= Op::ifEqual && op < Op::jump;
}

constexpr Op oppositeOf(Op conditional) {
  constexpr int first = static_cast<int>(Op::ifEqual);
  return static_cast<Op>(first + ((static_cast<int>(conditional) - first) ^ 2));
}

}  // namespace candybar::jvm
