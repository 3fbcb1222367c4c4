// Calls from C++ into Java. What Java throws comes out as a JavaException.
#pragma once

#include "java/binding.h"
#include "java/natives.h"
#include "system/runnable.h"

namespace candybar::jvm {

template <class... Values>
auto toSlots([[maybe_unused]] Vm& vm, Values&&... values) {
  using Shape = JoinedShape<Result<std::remove_cvref_t<Values>>...>;
  std::array<Slot, Shape::offsets.back()> slots{};
  [[maybe_unused]] auto offset = Shape::offsets.begin();
  (Result<std::remove_cvref_t<Values>>::write(vm, &slots[*offset++], values), ...);
  return slots;
}

template <class Returned>
Returned fromSlot([[maybe_unused]] Vm& vm, [[maybe_unused]] Slot slot) {
  if constexpr (!std::is_void_v<Returned>) {
    return Argument<std::remove_cvref_t<Returned>>::read(vm, &slot);
  }
}

// Calls a method of a Java object, or of a core object's Java side, inside a native or a Scope.
//
//   const int count = callMethod<int>(vm, stream, "read", "([B)I", buffer);
template <class Returned = void, class Receiver, class... Values>
Returned callMethod(Vm& vm, Receiver& receiver, std::string_view name, std::string_view descriptor,
                    Values&&... values) {
  return fromSlot<Returned>(vm,
                            vm.invokeVirtual(name, descriptor, toSlots(vm, receiver, values...)));
}

template <class Returned = void, class... Values>
Returned callStatic(Vm& vm, std::string_view className, std::string_view name,
                    std::string_view descriptor, Values&&... values) {
  return fromSlot<Returned>(vm,
                            vm.invokeStatic(className, name, descriptor, toSlots(vm, values...)));
}

// Java's `new`.
template <class... Values>
Instance& construct(Vm& vm, std::string_view className, std::string_view descriptor,
                    Values&&... values) {
  Instance& instance = vm.newInstance(className);
  callMethod(vm, instance, "<init>", descriptor, values...);
  return instance;
}

// A core class whose virtual methods go to its Java side.
template <class Base>
class InJava : public Base {
public:
  template <class... Parameters>
  explicit InJava(Vm& vm, Parameters&&... parameters)
      : Base(std::forward<Parameters>(parameters)...), vm_(vm) {}

  std::string storedName() const final { return storedNameInJava(this->classInfo()); }

protected:
  // The result must be one that outlives Java's objects: a number, a Text or a Ref.
  template <class Returned = void, class... Values>
  Returned callJava(std::string_view name, std::string_view descriptor, Values&&... values) const {
    const Scope scope(vm_);
    return callMethod<Returned>(vm_, *this, name, descriptor, values...);
  }

  Vm& vm() const { return vm_; }

private:
  Vm& vm_;
};

// The core object through which a Java object implements one of the core's interfaces. It is the
// same one for as long as the core holds it. Adapter is an InJava, made from the machine and heap.
template <class Adapter>
Ref<Adapter> adapt(Vm& vm, Instance& instance) {
  if (Object* known = vm.peers().findAdapter(instance, Adapter::info)) {
    return static_cast<Adapter*>(known);
  }
  Ref<Adapter> adapter = new Adapter(vm, vm.machine().heap);
  vm.peers().attachAdapter(instance, Adapter::info, adapter);
  return adapter;
}

// For NativeClass::subclass.
template <class Adapter>
constexpr CoreSubclass adapterClass{
    &Adapter::info, [](Vm& vm) -> Ref<Object> { return new Adapter(vm, vm.machine().heap); }, true};

// The base of the Argument for such an interface.
template <class Adapter>
struct Adapted : Shaped<'L'> {
  static Ref<Adapter> read(Vm& vm, const Slot* slot) {
    return adapt<Adapter>(vm, notNull(slot->ref));
  }
};

class JavaRunnable final : public InJava<Runnable> {
public:
  using InJava::InJava;
  void run() override { callJava("run", "()V"); }
};

template <>
struct Argument<Ref<Runnable>> : Adapted<JavaRunnable> {};

}  // namespace candybar::jvm
