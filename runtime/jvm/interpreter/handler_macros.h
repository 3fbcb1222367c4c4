// The shapes of the interpreter's handlers. Only interpreter.cpp includes this, and the variables
// and labels that it mentions are those of interpret().
#pragma once

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): a label cannot stand in parentheses.

#define DISPATCH() goto* handlers[static_cast<int>(pc->op)]
#define NEXT() goto* handlers[static_cast<int>((pc = opaque(pc + 1))->op)]

#define RESULT(Type, value) beforeLatest = std::exchange(latest, put<Type>(r[pc->a], value))

// The handlers of a family, in the order of Sources. The statements see the operands as `first` and
// `last`. The fields of the instruction that hold the last are `lastRegister` and `lastConstant`.
#define FAMILY(name, First, Last, lastRegister, lastConstant, ...)                                 \
  MEMBER(name, valueIn<First>(r[pc->b]), valueIn<Last>(r[pc->lastRegister]), __VA_ARGS__)          \
  MEMBER(name##Constant, valueIn<First>(r[pc->b]), lastConstant, __VA_ARGS__)                      \
  MEMBER(name##Latest, valueIn<First>(r[pc->b]), fromBits<Last>(latest), __VA_ARGS__)              \
  MEMBER(name##Chained, fromBits<First>(latest), valueIn<Last>(r[pc->lastRegister]), __VA_ARGS__)  \
  MEMBER(name##ChainedConstant, fromBits<First>(latest), lastConstant, __VA_ARGS__)                \
  MEMBER(name##Both, fromBits<First>(beforeLatest), fromBits<Last>(latest), __VA_ARGS__)

#define MEMBER(label, firstValue, lastValue, ...)                                                  \
  label: {                                                                                         \
    const auto first = firstValue;                                                                 \
    const auto last = lastValue;                                                                   \
    __VA_ARGS__;                                                                                   \
    NEXT();                                                                                        \
  }

#define OPERATION(name, First, Last, ...)                                                          \
  FAMILY(name, First, Last, c, valueIn<Last>(pc->constant), __VA_ARGS__)

#define BINARY(name, Type, First, Last, value) OPERATION(name, First, Last, RESULT(Type, value))

#define DIVISION(name, Type, value)                                                                \
  OPERATION(name, Type, Type, if (last == 0) [[unlikely]] goto divisionByZero; RESULT(Type, value))

#define UNARY(name, Type, From, value)                                                             \
  name: {                                                                                          \
    const auto operand = valueIn<From>(r[pc->b]);                                                  \
    RESULT(Type, value);                                                                           \
    NEXT();                                                                                        \
  }

// Goes so many instructions on. A backward jump counts its loop's work.
#define JUMP(distance)                                                                             \
  {                                                                                                \
    workLeft -= pc->c;                                                                             \
    if (workLeft < 0) [[unlikely]] goto settleWork;                                                \
    pc += (distance);                                                                              \
    DISPATCH();                                                                                    \
  }

#define BRANCH(name, comparison)                                                                   \
  FAMILY(name, I, I, a, pc->branch.constant, if (first comparison last) JUMP(pc->branch.jump))

#define BRANCH_ON_OBJECTS(name, comparison)                                                        \
  FAMILY(name, A, A, a, A{}, if (first comparison last) JUMP(pc->branch.jump))

#define BRANCH_ON_LENGTH(name, comparison)                                                         \
  FAMILY(name, I, A, a, A{},                                                                       \
         if (last == nullptr) [[unlikely]] goto nullPointer;                                       \
         if (first comparison static_cast<AnyArray*>(last)->length) JUMP(pc->branch.jump))

#define REQUIRE_ELEMENT(arrayValue, indexValue)                                                    \
  array = static_cast<AnyArray*>(arrayValue);                                                      \
  index = (indexValue);                                                                            \
  if (!hasElement(array, index)) [[unlikely]] goto badElement

#define LOAD(name, Type, Element)                                                                  \
  OPERATION(name, A, I,                                                                            \
            REQUIRE_ELEMENT(first, last);                                                          \
            RESULT(Type, readAt<Element>(array, elementOffset<Element>(index))))

#define STORE(name, Type, Element, value)                                                          \
  OPERATION(name, I, Type,                                                                         \
            REQUIRE_ELEMENT(r[pc->a].ref, first);                                                  \
            writeAt(array, elementOffset<Element>(index), static_cast<Element>(value)))

#define REQUIRE_OBJECT()                                                                           \
  object = r[pc->b].ref;                                                                           \
  if (object == nullptr) [[unlikely]] goto nullPointer

#define GET(Type, Field) REQUIRE_OBJECT(); RESULT(Type, readAt<Field>(object, pc->offset))

// What the instructions do that can come first in a fusion.
#define DO_iaddConstant RESULT(I, add(r[pc->b].i, pc->constant.i))
#define DO_move32 RESULT(I, r[pc->b].i)
#define DO_move64 RESULT(J, r[pc->b].j)
#define DO_constant RESULT(J, pc->constant.j)
#define DO_get32 GET(I, I)
#define DO_get64 GET(J, J)
#define DO_getStatic32 RESULT(I, pc->variable->i)
#define DO_getStatic64 RESULT(J, pc->variable->j)

#define FUSION(first, second) first##_##second: DO_##first; ++pc; goto second;

#define LABEL_OF_OP(name) &&name,
#define LABELS_OF_FAMILY(name)                                                                     \
  &&name, &&name##Constant, &&name##Latest, &&name##Chained, &&name##ChainedConstant, &&name##Both,
#define LABEL_OF_FUSION(first, second) &&first##_##second,

// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
