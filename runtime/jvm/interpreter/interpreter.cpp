// The interpreter's loop. The verifier has proved the type of every register, so all that is left
// to check here is null, bounds, casts and zero.
//
// It is one function so that its state stays in the processor's registers, and each instruction
// ends in a jump of its own to the next, which predicts far better than a shared switch. Whatever
// is rare or long is a call to another file.

#include "jvm/interpreter/interpreter.h"

#include <algorithm>
#include <utility>

#include "jvm/classes/loader.h"
#include "jvm/interpreter/arithmetic.h"
#include "jvm/interpreter/arrays.h"
#include "jvm/interpreter/faults.h"
#include "jvm/interpreter/handler_macros.h"
#include "jvm/interpreter/invocation.h"
#include "jvm/interpreter/linker.h"
#include "jvm/interpreter/slots.h"
#include "jvm/memory/collector.h"
#include "jvm/memory/fields.h"
#include "jvm/threads/threads.h"
#include "jvm/vm.h"

namespace candybar::jvm {
namespace {

// Hides where a pointer came from. The compiler then keeps it in one register, instead of working
// it out again, or keeping its old value too, in every instruction.
template <class T>
T* opaque(T* pointer) {
  asm("" : "+r"(pointer));
  return pointer;
}

bool hasElement(const AnyArray* array, std::int32_t index) {
  return array != nullptr && arithmetic::bits(index) < arithmetic::bits(array->length);
}

template <class T>
std::size_t elementOffset(std::int32_t index) {
  return sizeof(AnyArray) + sizeof(T) * arithmetic::bits(index);
}

[[gnu::always_inline]] inline bool isInstanceOf(const Instance& instance, const Class& type) {
  return instance.type == &type || instance.type->isSubtypeOf(type);
}

std::int32_t tableJump(const SwitchTable& table, std::int32_t key) {
  const std::size_t index = arithmetic::bits(arithmetic::subtract(key, table.keys.front()));
  return table.jumps[std::min(index, table.keys.size())];
}

std::int32_t lookupJump(const SwitchTable& table, std::int32_t key) {
  const auto found = std::ranges::lower_bound(table.keys, key);
  const bool isCase = found != table.keys.end() && *found == key;
  return isCase ? table.jumps[found - table.keys.begin()] : table.jumps.back();
}

}  // namespace

// clang-format off

// NOLINTBEGIN(readability-function-*, bugprone-signed-char-misuse)
Instance* interpret(JavaThread& thread) {
  using namespace arithmetic;
  using namespace types;
  using std::int16_t, std::int8_t;

  static const void* const labels[] = {
      CANDYBAR_JVM_OPS(LABEL_OF_OP, LABELS_OF_FAMILY) CANDYBAR_JVM_FUSIONS(LABEL_OF_FUSION)};

  const void* const* const handlers = opaque(&labels[0]);
  Frame* frame = thread.top;
  Instruction* pc = frame->pc;
  Slot* r = frame->registers;
  int workLeft = thread.workLeft;
  std::uint64_t latest = 0;  // See Sources.
  std::uint64_t beforeLatest = 0;

  // These only carry a value from an instruction to the label that it goes to.
  Instance* object = nullptr;
  AnyArray* array = nullptr;
  I index = 0;
  Method* method = nullptr;
  Code* code = nullptr;

  // Comes before anything that may throw, wait or allocate.
  const auto publish = [&]() __attribute__((always_inline)) -> Vm& {
    frame->pc = pc;
    thread.top = frame;
    thread.workLeft = workLeft;
    return thread.vm;
  };

  DISPATCH();

  // Arithmetic. The types are the result's and then the operands'.

  BINARY(iadd, I, I, I, add(first, last))
  BINARY(isub, I, I, I, subtract(first, last))
  BINARY(imul, I, I, I, multiply(first, last))
  DIVISION(idiv, I, divide(first, last))
  DIVISION(irem, I, remainder(first, last))
  BINARY(iand, I, I, I, first & last)
  BINARY(ior, I, I, I, first | last)
  BINARY(ixor, I, I, I, first ^ last)
  BINARY(ishl, I, I, I, shiftLeft(first, last))
  BINARY(ishr, I, I, I, shiftRight(first, last))
  BINARY(iushr, I, I, I, shiftRightUnsigned(first, last))
  BINARY(imin, I, I, I, std::min(first, last))
  BINARY(imax, I, I, I, std::max(first, last))
  UNARY(iabs, I, I, std::max(operand, negate(operand)))
  UNARY(ineg, I, I, negate(operand))

  BINARY(ladd, J, J, J, add(first, last))
  BINARY(lsub, J, J, J, subtract(first, last))
  BINARY(lmul, J, J, J, multiply(first, last))
  DIVISION(ldiv, J, divide(first, last))
  DIVISION(lrem, J, remainder(first, last))
  BINARY(land, J, J, J, first & last)
  BINARY(lor, J, J, J, first | last)
  BINARY(lxor, J, J, J, first ^ last)
  BINARY(lshl, J, J, I, shiftLeft(first, last))
  BINARY(lshr, J, J, I, shiftRight(first, last))
  BINARY(lushr, J, J, I, shiftRightUnsigned(first, last))
  BINARY(lcmp, I, J, J, compare(first, last))
  UNARY(lneg, J, J, negate(operand))

  BINARY(fadd, F, F, F, first + last)
  BINARY(fsub, F, F, F, first - last)
  BINARY(fmul, F, F, F, first * last)
  BINARY(fdiv, F, F, F, first / last)
  BINARY(frem, F, F, F, std::fmod(first, last))
  BINARY(fcmpl, I, F, F, compare(first, last, -1))
  BINARY(fcmpg, I, F, F, compare(first, last, 1))
  UNARY(fneg, F, F, -operand)

  BINARY(dadd, D, D, D, first + last)
  BINARY(dsub, D, D, D, first - last)
  BINARY(dmul, D, D, D, first * last)
  BINARY(ddiv, D, D, D, first / last)
  BINARY(drem, D, D, D, std::fmod(first, last))
  BINARY(dcmpl, I, D, D, compare(first, last, -1))
  BINARY(dcmpg, I, D, D, compare(first, last, 1))
  UNARY(dneg, D, D, -operand)

  UNARY(i2l, J, I, static_cast<J>(operand))
  UNARY(i2f, F, I, static_cast<F>(operand))
  UNARY(i2d, D, I, static_cast<D>(operand))
  UNARY(l2i, I, J, static_cast<I>(operand))
  UNARY(l2f, F, J, static_cast<F>(operand))
  UNARY(l2d, D, J, static_cast<D>(operand))
  UNARY(f2i, I, F, truncate<I>(operand))
  UNARY(f2l, J, F, truncate<J>(operand))
  UNARY(f2d, D, F, static_cast<D>(operand))
  UNARY(d2i, I, D, truncate<I>(operand))
  UNARY(d2l, J, D, truncate<J>(operand))
  UNARY(d2f, F, D, static_cast<F>(operand))
  UNARY(i2b, I, I, static_cast<int8_t>(operand))
  UNARY(i2c, I, I, static_cast<char16_t>(operand))
  UNARY(i2s, I, I, static_cast<int16_t>(operand))

  move32: DO_move32; NEXT();
  move64: DO_move64; NEXT();
  constant: DO_constant; NEXT();

  // Jumps.

  BRANCH(ifEqual, ==)
  BRANCH(ifUnequal, !=)
  BRANCH(ifLess, <)
  BRANCH(ifNotLess, >=)
  BRANCH(ifGreater, >)
  BRANCH(ifNotGreater, <=)
  BRANCH_ON_OBJECTS(ifSame, ==)
  BRANCH_ON_OBJECTS(ifNotSame, !=)
  BRANCH_ON_LENGTH(ifBelowLength, <)
  BRANCH_ON_LENGTH(ifNotBelowLength, >=)
  jump: JUMP(pc->branch.jump)
  tableSwitch: JUMP(tableJump(*pc->table, r[pc->a].i))
  lookupSwitch: JUMP(lookupJump(*pc->table, r[pc->a].i))

  // Arrays.

  LOAD(loadByte, I, int8_t)
  LOAD(loadChar, I, char16_t)
  LOAD(loadShort, I, int16_t)
  LOAD(load32, I, I)
  LOAD(load64, J, J)
  STORE(storeBoolean, I, int8_t, last & 1)
  STORE(store8, I, int8_t, last)
  STORE(store16, I, int16_t, last)
  STORE(store32, I, I, last)
  STORE(store64, J, J, last)
  OPERATION(storeReference, I, A,
            REQUIRE_ELEMENT(r[pc->a].ref, first);
            object = last;
            if (object != nullptr && !isInstanceOf(*object, *array->type->component)) goto badStore;
            writeAt(array, elementOffset<J>(index), object))

  arrayLength: REQUIRE_OBJECT(); RESULT(I, static_cast<AnyArray*>(object)->length); NEXT();

  // Fields.

  getByte: GET(I, int8_t); NEXT();
  getChar: GET(I, char16_t); NEXT();
  getShort: GET(I, int16_t); NEXT();
  get32: DO_get32; NEXT();
  get64: DO_get64; NEXT();
  putBoolean: REQUIRE_OBJECT(); writeAt(object, pc->offset, (r[pc->a].i & 1) != 0); NEXT();
  put8: REQUIRE_OBJECT(); writeAt(object, pc->offset, static_cast<int8_t>(r[pc->a].i)); NEXT();
  put16: REQUIRE_OBJECT(); writeAt(object, pc->offset, static_cast<int16_t>(r[pc->a].i)); NEXT();
  put32: REQUIRE_OBJECT(); writeAt(object, pc->offset, r[pc->a].i); NEXT();
  put64: REQUIRE_OBJECT(); writeAt(object, pc->offset, r[pc->a].j); NEXT();

  getStatic32: DO_getStatic32; NEXT();
  getStatic64: DO_getStatic64; NEXT();
  putStatic32: pc->variable->i = r[pc->a].i; NEXT();
  putStatic64: pc->variable->j = r[pc->a].j; NEXT();
  putStaticBoolean: pc->variable->i = r[pc->a].i & 1; NEXT();
  putStaticByte: pc->variable->i = static_cast<int8_t>(r[pc->a].i); NEXT();
  putStaticChar: pc->variable->i = static_cast<char16_t>(r[pc->a].i); NEXT();
  putStaticShort: pc->variable->i = static_cast<int16_t>(r[pc->a].i); NEXT();

  // Objects.

  newInstance:
    RESULT(A, &publish().collector().newInstance(*pc->type));
    NEXT();
  newArray:
    array = &publish().collector().newArray(*pc->type, r[pc->b].i);
    workLeft -= work::ofBytes(std::size_t{pc->type->size} * array->length);
    workLeft = std::max(workLeft, -work::mostOwed);
    RESULT(A, array);
    NEXT();
  newMultiArray:
    RESULT(A, &jvm::newMultiArray(publish(), *pc->type, std::span(r + pc->b, pc->c)));
    workLeft = thread.workLeft;
    NEXT();
  instanceOf:
    object = r[pc->b].ref;
    RESULT(I, static_cast<I>(object != nullptr && isInstanceOf(*object, *pc->type)));
    NEXT();
  checkCast:
    object = r[pc->b].ref;
    if (object == nullptr || isInstanceOf(*object, *pc->type)) [[likely]] NEXT();
    return castFault(publish(), *object, *pc->type);
  enterMonitor:
    REQUIRE_OBJECT();
    if (!Monitors::tryEnter(thread, *object)) publish().threads().monitors().enter(thread, *object);
    NEXT();
  exitMonitor:
    REQUIRE_OBJECT();
    if (!Monitors::tryExit(thread, *object)) publish().threads().monitors().exit(thread, *object);
    NEXT();

  // Calls. Each kind finds its method or its code, and goes on to the label for that.

  callInterface:
    REQUIRE_OBJECT();
    if (InlineCache& cache = *pc->cache; cache.receiver != object->type) [[unlikely]] {
      cache.implementation =
          &publish().loader().interfaceCalls().find(*cache.declared, *object->type);
      cache.receiver = object->type;
    }
    method = pc->cache->implementation;
    goto callMethod;
  callVirtual:
    REQUIRE_OBJECT();
    method = object->type->vtable[pc->offset];
    goto callMethod;
  callDirect:
    REQUIRE_OBJECT();
    method = pc->method;
  callMethod:
    code = method->code.get();
    if (code != nullptr) [[likely]] goto callCode;
    if (method->native != nullptr) goto callNativeMethod;
    prepare(publish(), *method);
    goto callMethod;

  callStatic:
    code = pc->code;
  callCode:
    workLeft -= code->work;
    if (workLeft < 0) [[unlikely]] goto settleWork;
    if (frame == thread.lastFrame || thread.slotsEnd - r < pc->b + code->registerCount) [[unlikely]] {
      publish();
      throwStackOverflow();
    }
    frame->pc = pc;
    r += pc->b;
    pc = code->instructions.data();
    ++frame;
    frame->code = code;
    frame->registers = r;
    DISPATCH();

  callNative:
    method = pc->method;
  callNativeMethod: {
    workLeft -= work::ofNativeCall;
    if (workLeft < 0) [[unlikely]] goto settleWork;
    const auto kept = thread.kept.size();
    const Slot result = method->native(publish(), r + pc->b);
    thread.kept.resize(kept);
    workLeft = thread.workLeft;
    RESULT(J, result.j);  // For a void method, this is a slot that its arguments have left free.
    NEXT();
  }

  return32:
    --frame;
    latest = put<I>(frame->registers[frame->pc->a], r[pc->b].i);
    goto resumeCaller;
  return64:
    --frame;
    latest = put<J>(frame->registers[frame->pc->a], r[pc->b].j);
    goto resumeCaller;
  returnVoid:
    --frame;
  resumeCaller:
    pc = frame->pc;
    r = frame->registers;
    NEXT();

  CANDYBAR_JVM_FUSIONS(FUSION)

  // The rare ones.

  link: {
    const Op op = jvm::link(publish(), *frame->code, *pc);
    goto* handlers[static_cast<int>(op)];
  }
  settleWork:  // The instruction has done nothing yet, and starts again.
    publish();
    thread.settleWork();
    workLeft = thread.workLeft;
    DISPATCH();
  leave:
    thread.workLeft = workLeft;
    return nullptr;

  throwException:
    REQUIRE_OBJECT();
    publish();
    return object;
  refuse: return refusalFault(publish(), *pc->refusal);
  nullPointer: return nullPointerFault(publish());
  divisionByZero: return divisionFault(publish());
  badElement: return elementFault(publish(), array, index);
  badStore: return arrayStoreFault(publish(), *object);
}
// NOLINTEND(readability-function-*, bugprone-signed-char-misuse)

// clang-format on

}  // namespace candybar::jvm
