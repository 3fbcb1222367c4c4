// The instructions that methods are translated into. They work on registers: a method's variables,
// followed by what was its operand stack.
//
// The comments name an Instruction's fields: a, b and c are registers unless they say otherwise.
// Where only the width of a value matters, a name ends in its bits.
#pragma once

#include <cstdint>

// clang-format off

// A FAMILY is one operation with an instruction for each of the Sources.
#define CANDYBAR_JVM_OPS(OP, FAMILY)                                                               \
  /* a = b op c */                                                                                 \
  FAMILY(iadd) FAMILY(isub) FAMILY(imul) FAMILY(idiv) FAMILY(irem) FAMILY(imin) FAMILY(imax)       \
  FAMILY(iand) FAMILY(ior) FAMILY(ixor) FAMILY(ishl) FAMILY(ishr) FAMILY(iushr)                    \
  FAMILY(ladd) FAMILY(lsub) FAMILY(lmul) FAMILY(ldiv) FAMILY(lrem) FAMILY(lcmp)                    \
  FAMILY(land) FAMILY(lor) FAMILY(lxor) FAMILY(lshl) FAMILY(lshr) FAMILY(lushr)                    \
  FAMILY(fadd) FAMILY(fsub) FAMILY(fmul) FAMILY(fdiv) FAMILY(fcmpl) FAMILY(fcmpg)                  \
  FAMILY(dadd) FAMILY(dsub) FAMILY(dmul) FAMILY(ddiv) FAMILY(dcmpl) FAMILY(dcmpg)                  \
  FAMILY(frem) FAMILY(drem)                                                                        \
  /* a = b[c] */                                                                                   \
  FAMILY(loadByte) FAMILY(loadChar) FAMILY(loadShort) FAMILY(load32) FAMILY(load64)                \
  /* a[b] = c */                                                                                   \
  FAMILY(storeBoolean) FAMILY(store8) FAMILY(store16) FAMILY(store32) FAMILY(store64)              \
  FAMILY(storeReference)                                                                           \
  /* Jump if b compares so with a. Each is beside its opposite. c is the work to count. */         \
  FAMILY(ifEqual) FAMILY(ifUnequal) FAMILY(ifLess) FAMILY(ifNotLess)                               \
  FAMILY(ifGreater) FAMILY(ifNotGreater) FAMILY(ifSame) FAMILY(ifNotSame)                          \
  FAMILY(ifBelowLength) FAMILY(ifNotBelowLength)                                                   \
  OP(jump) OP(tableSwitch) OP(lookupSwitch)                                                        \
  /* a = op b */                                                                                   \
  OP(move32) OP(move64) OP(constant) OP(ineg) OP(lneg) OP(fneg) OP(dneg) OP(iabs)                  \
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

// Finding the next instruction costs more than most of them do. So where one of these is followed
// by the other, it becomes an instruction that goes straight on into it.
#define CANDYBAR_JVM_FUSIONS(FUSE)                                                                 \
  /* The end of a counted loop. */                                                                 \
  FUSE(iaddConstant, ifLess) FUSE(iaddConstant, ifLessConstant) FUSE(iaddConstant, ifBelowLength)  \
  FUSE(iaddConstant, ifNotGreater) FUSE(iaddConstant, ifNotLessChainedConstant)                    \
  FUSE(iaddConstant, ifLessChained) FUSE(iaddConstant, ifLessChainedConstant)                      \
  FUSE(iaddConstant, ifBelowLengthChained) FUSE(iaddConstant, iaddConstant)                        \
  /* Passing arguments. */                                                                         \
  CANDYBAR_JVM_BEFORE_CALLS(FUSE, move32) CANDYBAR_JVM_BEFORE_CALLS(FUSE, move64)                  \
  CANDYBAR_JVM_BEFORE_CALLS(FUSE, constant)                                                        \
  /* Reading fields, and the arrays in them. */                                                    \
  CANDYBAR_JVM_AFTER_READS(FUSE, get32) CANDYBAR_JVM_AFTER_READS(FUSE, get64)                      \
  CANDYBAR_JVM_AFTER_READS(FUSE, getStatic32) CANDYBAR_JVM_AFTER_READS(FUSE, getStatic64)          \
  FUSE(get32, return32) FUSE(get64, return64)                                                      \
  CANDYBAR_JVM_BEFORE_LOADS(FUSE, get64) CANDYBAR_JVM_BEFORE_LOADS(FUSE, getStatic64)

#define CANDYBAR_JVM_BEFORE_CALLS(FUSE, first)                                                     \
  FUSE(first, move32) FUSE(first, move64) FUSE(first, constant) FUSE(first, callStatic)            \
  FUSE(first, callDirect) FUSE(first, callVirtual) FUSE(first, callInterface)

#define CANDYBAR_JVM_AFTER_READS(FUSE, first)                                                      \
  FUSE(first, get32) FUSE(first, getStatic32)

#define CANDYBAR_JVM_BEFORE_LOADS(FUSE, first)                                                     \
  FUSE(first, loadByteChained) FUSE(first, loadByteChainedConstant)                                \
  FUSE(first, loadShortChained) FUSE(first, loadShortChainedConstant)                              \
  FUSE(first, load32Chained) FUSE(first, load32ChainedConstant)                                    \
  FUSE(first, load64Chained) FUSE(first, load64ChainedConstant)

// clang-format on

namespace candybar::jvm {

// Where a family's last two operands come from. The interpreter still has the results of the
// previous two instructions at hand, and using those is much quicker than reading them back.
enum class Sources : std::uint8_t {
  registers,
  constant,         // The last is a constant.
  latest,           // The last is the previous result.
  chained,          // The one before it is the previous result.
  chainedConstant,  // So it is here, and the last is a constant.
  both,             // They are the previous two results.
};

enum class Op : std::uint16_t {
#define CANDYBAR_OP(name) name,
#define CANDYBAR_FAMILY(name) \
  name, name##Constant, name##Latest, name##Chained, name##ChainedConstant, name##Both,
#define CANDYBAR_FUSE(first, second) first##_##second,
  CANDYBAR_JVM_OPS(CANDYBAR_OP, CANDYBAR_FAMILY) CANDYBAR_JVM_FUSIONS(CANDYBAR_FUSE)
#undef CANDYBAR_OP
#undef CANDYBAR_FAMILY
#undef CANDYBAR_FUSE
};

constexpr int familySize = static_cast<int>(Op::isub);

constexpr bool isInFamily(Op op) {
  return op < Op::jump;
}

constexpr bool isConditional(Op op) {
  return op >= Op::ifEqual && op < Op::jump;
}

// These take a member of a family.

constexpr Sources sourcesOf(Op op) {
  return static_cast<Sources>(static_cast<int>(op) % familySize);
}

constexpr Op withSources(Op op, Sources sources) {
  return static_cast<Op>(static_cast<int>(op) / familySize * familySize +
                         static_cast<int>(sources));
}

constexpr Op oppositeOf(Op conditional) {
  const int distance = static_cast<int>(conditional) - static_cast<int>(Op::ifEqual);
  const bool comesFirst = distance / familySize % 2 == 0;
  return static_cast<Op>(static_cast<int>(conditional) + (comesFirst ? familySize : -familySize));
}

}  // namespace candybar::jvm
