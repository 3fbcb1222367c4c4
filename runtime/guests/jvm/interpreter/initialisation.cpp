#include "jvm/interpreter/initialisation.h"

#include <algorithm>

#include "jvm/classes/descriptor.h"
#include "jvm/classes/exceptions.h"
#include "jvm/classes/loader.h"
#include "jvm/interpreter/invocation.h"
#include "jvm/interpreter/throwables.h"
#include "jvm/interpreter/vm.h"
#include "jvm/memory/strings.h"
#include "jvm/threads/threads.h"

namespace candybar::jvm {
namespace {

struct Mirror : Instance {
  std::int32_t number;
};

// The classes that one thread has claimed for initialising, from a class up through its
// ancestors. Those that are left when this is destroyed have failed.
class ClaimedClasses {
public:
  explicit ClaimedClasses(Vm& vm) : vm_(vm), changed_(vm.threads().classInitialised()) {}
  ~ClaimedClasses() {
    while (!classes_.empty()) settleTopmost(Class::State::erroneous);
  }
  ClaimedClasses(const ClaimedClasses&) = delete;
  ClaimedClasses& operator=(const ClaimedClasses&) = delete;

  // Returns false if there is nothing for this thread to do about the class.
  bool claim(Class& type) {
    const JavaThread* thread = &vm_.threads().current();
    vm_.machine().scheduler.waitUntil(changed_, [&] {
      return type.state != Class::State::initialising || type.initialiser == thread;
    });
    if (type.state == Class::State::erroneous) {
      throw NoClassDefFoundError("could not initialise " + type.javaName());
    }
    if (type.state != Class::State::loaded) return false;
    type.state = Class::State::initialising;
    type.initialiser = thread;
    classes_.push_back(&type);
    return true;
  }

  Class* topmost() const { return classes_.empty() ? nullptr : classes_.back(); }

  void settleTopmost(Class::State state) {
    classes_.back()->state = state;
    classes_.pop_back();
    changed_.notifyAll();
  }

private:
  Vm& vm_;
  Signal& changed_;
  std::vector<Class*> classes_;
};

void setConstantFields(Vm& vm, Class& type) {
  for (Field& field : type.fields) {
    if (field.constantValue == 0 || !field.has(Flag::isStatic)) continue;
    if (field.descriptor == "Ljava/lang/String;") {
      field.value.ref = &vm.literal(type.file->stringAt(field.constantValue));
    } else if (!isReference(field.descriptor[0])) {
      field.value.j = type.file->bitsAt(field.constantValue);
    }
  }
}

void runInitialiser(Vm& vm, Class& type) {
  Method* initialiser = type.declaredMethod("<clinit>", "()V");
  if (initialiser == nullptr) return;
  try {
    invoke(vm, *initialiser, {});
  } catch (const JavaException& failure) {
    if (vm.isInstance(failure.thrown(), "java/lang/Error")) throw;
    // CLDC's exceptions have no cause, so the error takes the words and stack of the exception.
    const auto& cause = static_cast<ThrowableInstance&>(failure.thrown());
    ThrowableInstance& error =
        newThrowable(vm, {ExceptionInInitializerError::info.name, failure.what()});
    error.trace = cause.trace;
    throwToNative(vm, error);
  }
}

}  // namespace

void initialise(Vm& vm, Class& type) {
  if (type.state == Class::State::initialised) return;
  const Activity unsaveable(vm.machine().scheduler, "initialiser");
  ClaimedClasses claimed(vm);
  for (Class* next = &type; next != nullptr && claimed.claim(*next); next = next->parent) {
    setConstantFields(vm, *next);
  }
  while (Class* next = claimed.topmost()) {
    runInitialiser(vm, *next);
    claimed.settleTopmost(Class::State::initialised);
  }
}

Instance& mirrorOf(Vm& vm, Class& type) {
  if (type.mirror == nullptr) {
    auto& mirror = static_cast<Mirror&>(vm.newInstance("java/lang/Class"));
    mirror.number = type.number;
    type.mirror = &mirror;
  }
  return *type.mirror;
}

Class& classMirroredBy(Vm& vm, const Instance& mirror) {
  return *vm.loader().classes()[static_cast<const Mirror&>(mirror).number];
}

bool isTrueMirror(const Loader& loader, const Instance& mirror) {
  const auto number = static_cast<std::size_t>(static_cast<const Mirror&>(mirror).number);
  return number < loader.classes().size() && loader.classes()[number]->mirror == &mirror;
}

}  // namespace candybar::jvm
