// The interpreter's loop. The verifier has proved the type of every register, so all that is left
// to check here is null, bounds, casts and zero.
//
// It is one function so that its state stays in the processor's registers, and each instruction
// ends in a jump of its own to the next, which predicts far better than a shared switch. Whatever
// is rare or long is a call to another file.

#include "jvm/interpreter/interpreter.h"

#include <algorithm>

#include "jvm/classes/resolution.h"
#include "jvm/interpreter/arithmetic.h"
#include "jvm/interpreter/arrays.h"
#include "jvm/interpreter/faults.h"
#include "jvm/interpreter/invocation.h"
#include "jvm/interpreter/linker.h"
#include "jvm/memory/collector.h"
#include "jvm/memory/fields.h"
#include "jvm/threads/threads.h"
#include "jvm/vm.h"

namespace candybar::jvm {
namespace {

bool hasElement(const AnyArray* array, std::int32_t index) {
  return array != nullptr && arithmetic::bits(index) < arithmetic::bits(array->length);
}

template <class T>
std::size_t elementOffset(std::int32_t index) {
  return sizeof(AnyArray) + sizeof(T) * arithmetic::bits(index);
}

bool isInstanceOf(const Instance& instance, const Class& type) {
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

#define DISPATCH() goto* handlers[static_cast<int>(pc->op)]
#define NEXT() goto* handlers[static_cast<int>((++pc)->op)]

// Both instructions of a pair. The statements call the last operand `last`.
#define PAIR(name, ...)                                                       \
  name: { const Slot& last = r[pc->c]; __VA_ARGS__; NEXT(); }                 \
  name##Constant: { const Slot& last = pc->constant; __VA_ARGS__; NEXT(); }

// Goes so many instructions on. A backward jump counts its loop's work.
#define JUMP(distance)                                                        \
  {                                                                           \
    if ((workLeft -= pc->c) < 0) [[unlikely]] goto settleWork;                \
    pc += (distance);                                                         \
    DISPATCH();                                                               \
  }

#define BRANCH(name, member, comparison, constantOperand)                     \
  name:                                                                       \
    if (r[pc->a].member comparison r[pc->b].member) JUMP(pc->branch.jump)     \
    NEXT();                                                                   \
  name##Constant:                                                             \
    if (r[pc->a].member comparison (constantOperand)) JUMP(pc->branch.jump)   \
    NEXT();

#define REQUIRE_ELEMENT(arrayRegister, indexValue)                            \
  array = static_cast<AnyArray*>(r[arrayRegister].ref);                       \
  index = (indexValue);                                                       \
  if (!hasElement(array, index)) [[unlikely]] goto badElement

#define LOAD(name, Element, member)                                           \
  PAIR(name, REQUIRE_ELEMENT(pc->b, last.i);                                  \
             r[pc->a].member = readAt<Element>(array, elementOffset<Element>(index)))

#define STORE(name, Element, value)                                           \
  PAIR(name, REQUIRE_ELEMENT(pc->a, r[pc->b].i);                              \
             writeAt(array, elementOffset<Element>(index), static_cast<Element>(value)))

#define REQUIRE_OBJECT()                                                      \
  object = r[pc->b].ref;                                                      \
  if (object == nullptr) [[unlikely]] goto nullPointer

// NOLINTBEGIN(readability-function-*, bugprone-signed-char-misuse)
Instance* interpret(JavaThread& thread) {
  using namespace arithmetic;
  using std::int16_t, std::int32_t, std::int64_t, std::int8_t;

#define ONE_LABEL(name) &&name,
#define TWO_LABELS(name) &&name, &&name##Constant,
  static const void* const handlers[] = {CANDYBAR_JVM_OPS(ONE_LABEL, TWO_LABELS)};

  Frame* frame = thread.top;
  Instruction* pc = frame->pc;
  Slot* r = frame->registers;
  int workLeft = thread.workLeft;

  // These only carry a value from an instruction to the label that it goes to.
  Instance* object = nullptr;
  AnyArray* array = nullptr;
  int32_t index = 0;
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

  // Arithmetic.

  PAIR(iadd, r[pc->a].i = add(r[pc->b].i, last.i))
  PAIR(isub, r[pc->a].i = subtract(r[pc->b].i, last.i))
  PAIR(imul, r[pc->a].i = multiply(r[pc->b].i, last.i))
  PAIR(idiv, if (last.i == 0) goto divisionByZero; r[pc->a].i = divide(r[pc->b].i, last.i))
  PAIR(irem, if (last.i == 0) goto divisionByZero; r[pc->a].i = remainder(r[pc->b].i, last.i))
  PAIR(imin, r[pc->a].i = std::min(r[pc->b].i, last.i))
  PAIR(imax, r[pc->a].i = std::max(r[pc->b].i, last.i))
  PAIR(iand, r[pc->a].i = r[pc->b].i & last.i)
  PAIR(ior, r[pc->a].i = r[pc->b].i | last.i)
  PAIR(ixor, r[pc->a].i = r[pc->b].i ^ last.i)
  PAIR(ishl, r[pc->a].i = shiftLeft(r[pc->b].i, last.i))
  PAIR(ishr, r[pc->a].i = shiftRight(r[pc->b].i, last.i))
  PAIR(iushr, r[pc->a].i = shiftRightUnsigned(r[pc->b].i, last.i))

  PAIR(ladd, r[pc->a].j = add(r[pc->b].j, last.j))
  PAIR(lsub, r[pc->a].j = subtract(r[pc->b].j, last.j))
  PAIR(lmul, r[pc->a].j = multiply(r[pc->b].j, last.j))
  PAIR(ldiv, if (last.j == 0) goto divisionByZero; r[pc->a].j = divide(r[pc->b].j, last.j))
  PAIR(lrem, if (last.j == 0) goto divisionByZero; r[pc->a].j = remainder(r[pc->b].j, last.j))
  PAIR(lcmp, r[pc->a].i = compare(r[pc->b].j, last.j))
  PAIR(land, r[pc->a].j = r[pc->b].j & last.j)
  PAIR(lor, r[pc->a].j = r[pc->b].j | last.j)
  PAIR(lxor, r[pc->a].j = r[pc->b].j ^ last.j)
  PAIR(lshl, r[pc->a].j = shiftLeft(r[pc->b].j, last.i))
  PAIR(lshr, r[pc->a].j = shiftRight(r[pc->b].j, last.i))
  PAIR(lushr, r[pc->a].j = shiftRightUnsigned(r[pc->b].j, last.i))

  PAIR(fadd, r[pc->a].f = r[pc->b].f + last.f)
  PAIR(fsub, r[pc->a].f = r[pc->b].f - last.f)
  PAIR(fmul, r[pc->a].f = r[pc->b].f * last.f)
  PAIR(fdiv, r[pc->a].f = r[pc->b].f / last.f)
  PAIR(frem, r[pc->a].f = std::fmod(r[pc->b].f, last.f))
  PAIR(fcmpl, r[pc->a].i = compare(r[pc->b].f, last.f, -1))
  PAIR(fcmpg, r[pc->a].i = compare(r[pc->b].f, last.f, 1))

  PAIR(dadd, r[pc->a].d = r[pc->b].d + last.d)
  PAIR(dsub, r[pc->a].d = r[pc->b].d - last.d)
  PAIR(dmul, r[pc->a].d = r[pc->b].d * last.d)
  PAIR(ddiv, r[pc->a].d = r[pc->b].d / last.d)
  PAIR(drem, r[pc->a].d = std::fmod(r[pc->b].d, last.d))
  PAIR(dcmpl, r[pc->a].i = compare(r[pc->b].d, last.d, -1))
  PAIR(dcmpg, r[pc->a].i = compare(r[pc->b].d, last.d, 1))

  ineg: r[pc->a].i = negate(r[pc->b].i); NEXT();
  lneg: r[pc->a].j = negate(r[pc->b].j); NEXT();
  fneg: r[pc->a].f = -r[pc->b].f; NEXT();
  dneg: r[pc->a].d = -r[pc->b].d; NEXT();
  iabs: r[pc->a].i = std::max(r[pc->b].i, negate(r[pc->b].i)); NEXT();

  i2l: r[pc->a].j = int64_t{r[pc->b].i}; NEXT();
  i2f: r[pc->a].f = static_cast<float>(r[pc->b].i); NEXT();
  i2d: r[pc->a].d = static_cast<double>(r[pc->b].i); NEXT();
  l2i: r[pc->a].i = static_cast<int32_t>(r[pc->b].j); NEXT();
  l2f: r[pc->a].f = static_cast<float>(r[pc->b].j); NEXT();
  l2d: r[pc->a].d = static_cast<double>(r[pc->b].j); NEXT();
  f2i: r[pc->a].i = truncate<int32_t>(r[pc->b].f); NEXT();
  f2l: r[pc->a].j = truncate<int64_t>(r[pc->b].f); NEXT();
  f2d: r[pc->a].d = static_cast<double>(r[pc->b].f); NEXT();
  d2i: r[pc->a].i = truncate<int32_t>(r[pc->b].d); NEXT();
  d2l: r[pc->a].j = truncate<int64_t>(r[pc->b].d); NEXT();
  d2f: r[pc->a].f = static_cast<float>(r[pc->b].d); NEXT();
  i2b: r[pc->a].i = static_cast<int8_t>(r[pc->b].i); NEXT();
  i2c: r[pc->a].i = static_cast<char16_t>(r[pc->b].i); NEXT();
  i2s: r[pc->a].i = static_cast<int16_t>(r[pc->b].i); NEXT();

  PAIR(move32, r[pc->a].i = last.i)
  PAIR(move64, r[pc->a].j = last.j)

  // Jumps.

  BRANCH(ifEqual, i, ==, pc->branch.constant)
  BRANCH(ifUnequal, i, !=, pc->branch.constant)
  BRANCH(ifLess, i, <, pc->branch.constant)
  BRANCH(ifNotLess, i, >=, pc->branch.constant)
  BRANCH(ifGreater, i, >, pc->branch.constant)
  BRANCH(ifNotGreater, i, <=, pc->branch.constant)
  BRANCH(ifSame, ref, ==, nullptr)
  BRANCH(ifNotSame, ref, !=, nullptr)
  jump: JUMP(pc->branch.jump)
  tableSwitch: JUMP(tableJump(*pc->table, r[pc->a].i))
  lookupSwitch: JUMP(lookupJump(*pc->table, r[pc->a].i))

  // Arrays.

  LOAD(loadByte, int8_t, i)
  LOAD(loadChar, char16_t, i)
  LOAD(loadShort, int16_t, i)
  LOAD(load32, int32_t, i)
  LOAD(load64, int64_t, j)
  STORE(storeBoolean, int8_t, last.i & 1)
  STORE(store8, int8_t, last.i)
  STORE(store16, int16_t, last.i)
  STORE(store32, int32_t, last.i)
  STORE(store64, int64_t, last.j)
  PAIR(storeReference,
       REQUIRE_ELEMENT(pc->a, r[pc->b].i);
       object = last.ref;
       if (object != nullptr && !isInstanceOf(*object, *array->type->component)) goto badStore;
       writeAt(array, elementOffset<int64_t>(index), object))

  arrayLength: REQUIRE_OBJECT(); r[pc->a].i = static_cast<AnyArray*>(object)->length; NEXT();

  // Fields.

  getByte: REQUIRE_OBJECT(); r[pc->a].i = readAt<int8_t>(object, pc->offset); NEXT();
  getChar: REQUIRE_OBJECT(); r[pc->a].i = readAt<char16_t>(object, pc->offset); NEXT();
  getShort: REQUIRE_OBJECT(); r[pc->a].i = readAt<int16_t>(object, pc->offset); NEXT();
  get32: REQUIRE_OBJECT(); r[pc->a].i = readAt<int32_t>(object, pc->offset); NEXT();
  get64: REQUIRE_OBJECT(); r[pc->a].j = readAt<int64_t>(object, pc->offset); NEXT();
  putBoolean: REQUIRE_OBJECT(); writeAt(object, pc->offset, (r[pc->a].i & 1) != 0); NEXT();
  put8: REQUIRE_OBJECT(); writeAt(object, pc->offset, static_cast<int8_t>(r[pc->a].i)); NEXT();
  put16: REQUIRE_OBJECT(); writeAt(object, pc->offset, static_cast<int16_t>(r[pc->a].i)); NEXT();
  put32: REQUIRE_OBJECT(); writeAt(object, pc->offset, r[pc->a].i); NEXT();
  put64: REQUIRE_OBJECT(); writeAt(object, pc->offset, r[pc->a].j); NEXT();

  getStatic32: r[pc->a].i = pc->variable->i; NEXT();
  getStatic64: r[pc->a].j = pc->variable->j; NEXT();
  putStatic32: pc->variable->i = r[pc->a].i; NEXT();
  putStatic64: pc->variable->j = r[pc->a].j; NEXT();
  putStaticBoolean: pc->variable->i = r[pc->a].i & 1; NEXT();
  putStaticByte: pc->variable->i = static_cast<int8_t>(r[pc->a].i); NEXT();
  putStaticChar: pc->variable->i = static_cast<char16_t>(r[pc->a].i); NEXT();
  putStaticShort: pc->variable->i = static_cast<int16_t>(r[pc->a].i); NEXT();

  // Objects.

  newInstance:
    r[pc->a].ref = &publish().collector().newInstance(*pc->type);
    NEXT();
  newArray:
    array = &publish().collector().newArray(*pc->type, r[pc->b].i);
    workLeft -= work::ofBytes(std::size_t{pc->type->size} * array->length);
    workLeft = std::max(workLeft, -work::mostOwed);
    r[pc->a].ref = array;
    NEXT();
  newMultiArray:
    r[pc->a].ref = &jvm::newMultiArray(publish(), *pc->type, {r + pc->b, pc->c});
    workLeft = thread.workLeft;
    NEXT();
  instanceOf:
    object = r[pc->b].ref;
    r[pc->a].i = static_cast<int32_t>(object != nullptr && isInstanceOf(*object, *pc->type));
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
      publish();
      cache.implementation = &implementationOf(*cache.declared, *object->type);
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
    if ((workLeft -= code->work) < 0) [[unlikely]] goto settleWork;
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
    if ((workLeft -= work::ofNativeCall) < 0) [[unlikely]] goto settleWork;
    const auto kept = thread.kept.size();
    const Slot result = method->native(publish(), r + pc->b);
    thread.kept.resize(kept);
    workLeft = thread.workLeft;
    r[pc->a] = result;  // For a void method, this is a slot that its arguments have left free.
    NEXT();
  }

  return32:
    --frame;
    frame->registers[frame->pc->a].i = r[pc->b].i;
    goto resumeCaller;
  return64:
    --frame;
    frame->registers[frame->pc->a].j = r[pc->b].j;
    goto resumeCaller;
  returnVoid:
    --frame;
  resumeCaller:
    pc = frame->pc;
    r = frame->registers;
    NEXT();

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
