// Object, Class and Throwable.

#include "handsets/device.h"
#include "java/binding.h"
#include "java/natives.h"
#include "jvm/classes/resolution.h"
#include "jvm/interpreter/initialisation.h"
#include "jvm/interpreter/invocation.h"
#include "jvm/interpreter/throwables.h"
#include "jvm/memory/collector.h"
#include "jvm/threads/threads.h"
#include "phone/platform.h"

namespace candybar::jvm {

template <>
struct Argument<Class> : Shaped<'L'> {
  static Class& read(Vm& vm, const Slot* slot) { return classMirroredBy(vm, notNull(slot->ref)); }
};

template <>
struct Result<Class> : Shaped<'L'> {
  static void write(Vm& vm, Slot* slot, Class& type) { slot->ref = &mirrorOf(vm, type); }
};

namespace {

Class& getClassOf(Instance& instance) {
  return *instance.type;
}

int hashCodeOf(Vm& vm, Instance& instance) {
  return vm.collector().identityHash(instance);
}

template <bool all>
void notifyWaiting(Vm& vm, Instance& instance) {
  vm.threads().monitors().notify(vm.threads().current(), instance, all);
}

void waitOn(Vm& vm, Instance& instance, std::int64_t milliseconds) {
  vm.threads().monitors().wait(vm.threads().current(), instance,
                               vm.platform().waitingTime(milliseconds));
}

// The class whose code called the native.
const Class& callingClass(Vm& vm) {
  return *vm.threads().current().top->code->method->owner;
}

Class* findByJavaName(Loader& loader, const std::string& name) {
  if (name.find('/') != name.npos) return nullptr;
  try {
    return &loader.named(toInternalName(name));
  } catch (const ClassFormatError&) {
    return nullptr;
  }
}

Class& classForName(Vm& vm, Machine& machine, const std::string& name) {
  Class* type = findByJavaName(vm.loader(), name);
  if (type == nullptr || !vm.loader().tryLoad(*type) || !mayUse(callingClass(vm), *type) ||
      (type->inLibrary && machine.settings.device->lacksClass(name))) {
    throw ClassNotFoundException(name);
  }
  initialise(vm, *type);
  return *type;
}

Instance& instantiate(Vm& vm, Class& type) {
  Method* constructor = type.declaredMethod("<init>", "()V");
  if (constructor == nullptr || constructor->has(Flag::isStatic) || type.has(Flag::abstract) ||
      type.isInterface()) {
    throw InstantiationException(type.javaName());
  }
  const Class& caller = callingClass(vm);
  if (!mayUse(caller, type) || !mayUse(caller, type, *constructor) ||
      (constructor->has(Flag::isPrivate) && &caller != &type)) {
    throw IllegalAccessException(type.javaName());
  }
  const Slot receiver{.ref = &vm.newInstance(type.name)};
  invoke(vm, *constructor, {&receiver, 1});
  return *receiver.ref;
}

bool hasInstance(Class& type, Instance* instance) {
  return instance != nullptr && instance->type->isSubtypeOf(type);
}

bool isAssignableFrom(Class& type, Class& other) {
  return other.isSubtypeOf(type);
}

Array<char>* readResourceOf(Vm& vm, Class& type, std::string_view name) {
  // A library class has no files beside it, so phones look from the suite's root.
  const auto content = vm.platform().readResource(name, type.inLibrary ? "/" : '/' + type.name);
  return content ? &vm.arrayHolding<char>(*content) : nullptr;
}

constexpr Native objectNatives[] = {
    {"getClass", bound<getClassOf>},
    {"hashCode", bound<hashCodeOf>},
    {"notify", bound<notifyWaiting<false>>},
    {"notifyAll", bound<notifyWaiting<true>>},
    {"wait", bound<waitOn>},
};

constexpr Native classNatives[] = {
    {"forName", bound<classForName>},
    {"newInstance", bound<instantiate>},
    {"getName", bound<&Class::javaName>},
    {"isArray", bound<&Class::isArray>},
    {"isInterface", bound<&Class::isInterface>},
    {"isInstance", bound<hasInstance>},
    {"isAssignableFrom", bound<isAssignableFrom>},
    {"readResource", bound<readResourceOf>},
};

constexpr Native throwableNatives[] = {
    {"recordTrace", bound<recordTrace>},
    {"formatTrace", bound<formatTrace>},
};

}  // namespace

NativeClasses objectClasses() {
  return {
      {"java/lang/Object", objectNatives},
      {.name = "java/lang/Class", .natives = classNatives, .check = isTrueMirror},
      {"java/lang/Throwable", throwableNatives},
  };
}

}  // namespace candybar::jvm
