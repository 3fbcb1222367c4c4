// Thread, Timer and TimerTask.

#include "java/callbacks.h"
#include "java/members.h"
#include "java/natives.h"
#include "tables/system.h"

namespace candybar::jvm {
namespace {

template <class Base>
class RunsInJava final : public InJava<Base> {
public:
  using InJava<Base>::InJava;
  void run() override { this->callJava("run", "()V"); }
};

Ref<Thread> newThread(Vm& vm, Scheduler& scheduler, std::string name) {
  Ref<Thread> thread =
      new RunsInJava<Thread>(vm, scheduler, nullptr, std::move(name), Thread::Role::guest);
  thread->setPriority(scheduler.currentThread().getPriority());
  return thread;
}

Ref<TimerTask> newTimerTask(Vm& vm, Heap& heap) {
  return new RunsInJava<TimerTask>(vm, heap);
}

constexpr Native timerNatives[] = {
    {"init", constructs<&Timer::create>},
    {"schedule", bound<&Timer::scheduleOnce>},
    {"schedule", bound<&Timer::schedule>},
    {"scheduleAtFixedRate", bound<&Timer::scheduleAtFixedRate>},
};

}  // namespace

NativeClasses threadClasses() {
  return {
      {"java/lang/Thread", nativesOf<tables::thread<Java>, onlyInit<newThread>>, &Thread::info},
      {"java/util/TimerTask", nativesOf<tables::timerTask<Java>, onlyInit<newTimerTask>>},
      {"java/util/Timer", nativesOf<tables::timer<Java>, timerNatives>},
      {.name = "java/lang/Thread",
       .subclass = {&Thread::info,
                    [](Vm& vm) -> Ref<Object> {
                      return new RunsInJava<Thread>(vm, vm.machine().scheduler, nullptr, "blank",
                                                    Thread::Role::guest);
                    }}},
      {.name = "java/util/TimerTask",
       .subclass = {&TimerTask::info,
                    [](Vm& vm) -> Ref<Object> { return newTimerTask(vm, vm.machine().heap); }}},
      {.name = "java/lang/Runnable", .subclass = adapterClass<JavaRunnable>},
  };
}

}  // namespace candybar::jvm
