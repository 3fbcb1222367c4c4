#include "jvm/interpreter/faults.h"

#include <fmt/core.h>

#include "jvm/classes/class.h"
#include "jvm/exceptions.h"
#include "jvm/throwables.h"

namespace candybar::jvm {

Instance* nullPointerFault(Vm& vm) {
  return &newThrowable(vm, NullPointerException::info.name, {});
}

Instance* divisionFault(Vm& vm) {
  return &newThrowable(vm, ArithmeticException::info.name, "/ by zero");
}

Instance* castFault(Vm& vm, const Instance& instance, const Class& type) {
  return &newThrowable(
      vm, ClassCastException::info.name,
      fmt::format("{} cannot be cast to {}", instance.type->javaName(), type.javaName()));
}

Instance* arrayStoreFault(Vm& vm, const Instance& element) {
  return &newThrowable(vm, ArrayStoreException::info.name, element.type->javaName());
}

Instance* elementFault(Vm& vm, const AnyArray* array, std::int32_t index) {
  if (array == nullptr) return nullPointerFault(vm);
  return &newThrowable(vm, ArrayIndexOutOfBoundsException::info.name,
                       fmt::format("Index {} out of bounds for length {}", index, array->length));
}

Instance* refusalFault(Vm& vm, const Refusal& refusal) {
  return &newThrowable(vm, refusal.errorName, refusal.message);
}

void throwStackOverflow() {
  throw StackOverflowError();
}

}  // namespace candybar::jvm
