// The exceptions that instructions cause. Those that games provoke in every frame are returned,
// since a C++ exception takes many times as long.
#pragma once

#include "jvm/interpreter/code.h"

namespace candybar::jvm {

Instance* nullPointerFault(Vm& vm);
Instance* divisionFault(Vm& vm);
Instance* castFault(Vm& vm, const Instance& instance, const Class& type);
Instance* arrayStoreFault(Vm& vm, const Instance& element);

// The array is null, or has no such index.
Instance* elementFault(Vm& vm, const AnyArray* array, std::int32_t index);

Instance* refusalFault(Vm& vm, const Refusal& refusal);

[[noreturn]] void throwStackOverflow();

}  // namespace candybar::jvm
