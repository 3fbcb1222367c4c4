#include "tables/midlet.h"
#include "java/callbacks.h"
#include "java/members.h"
#include "java/natives.h"
#include "jvm/interpreter/throwables.h"

namespace candybar::jvm {
namespace {

class JavaMidlet final : public InJava<Midlet> {
public:
  using InJava::InJava;

private:
  void startApp() override { callTransition("startApp", "()V"); }
  void pauseApp() override { callJava("pauseApp", "()V"); }
  void destroyApp(bool unconditional) override {
    callTransition("destroyApp", "(Z)V", unconditional);
  }

  // Turns Java's MIDletStateChangeException into the core's, which the lifecycle catches.
  template <class... Values>
  void callTransition(std::string_view method, std::string_view descriptor, Values... values) {
    const Scope scope(vm());
    try {
      callJava(method, descriptor, values...);
    } catch (const JavaException& error) {
      if (!vm().isInstance(error.thrown(),
                           "javax/microedition/midlet/MIDletStateChangeException")) {
        throw;
      }
      const String* reason = static_cast<ThrowableInstance&>(error.thrown()).message;
      throw MIDletStateChangeException(reason != nullptr ? toUtf8(reason->view()) : "");
    }
  }
};

Ref<Midlet> newMidlet(Vm& vm) {
  return new JavaMidlet(vm, vm.platform());
}

}  // namespace

NativeClasses midletClasses() {
  const auto makeBlank = [](Vm& vm) -> Ref<Object> {
    return new JavaMidlet(vm, vm.platform(), vm.machine().heap);
  };
  return {{.name = "javax/microedition/midlet/MIDlet",
           .natives = nativesOf<tables::midlet<Java>, onlyInit<newMidlet>>,
           .subclass = {&Midlet::info, makeBlank}}};
}

}  // namespace candybar::jvm
