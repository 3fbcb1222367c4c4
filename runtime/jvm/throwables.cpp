#include "jvm/throwables.h"

#include <fmt/core.h>

#include <vector>

#include "base/limits.h"
#include "jvm/classes/loader.h"
#include "jvm/exceptions.h"
#include "jvm/memory/collector.h"
#include "jvm/threads/threads.h"
#include "jvm/vm.h"

namespace candybar::jvm {
namespace {

bool isConstructorOf(const Frame& frame, const Instance& thrown) {
  return frame.code != nullptr && frame.code->method->name == "<init>" &&
         thrown.type->extends(*frame.code->method->owner);
}

// A method's number and a bytecode offset for each call, from `frame` outwards.
std::vector<std::int32_t> callsFrom(const JavaThread& thread, const Frame* frame) {
  std::vector<std::int32_t> calls;
  calls.reserve(std::size_t{2} * limits::javaTraceDepth);
  for (; frame != thread.bottom() && std::ssize(calls) / 2 < limits::javaTraceDepth; --frame) {
    if (frame->code == nullptr) continue;
    calls.push_back(frame->code->number);
    calls.push_back(frame->code->siteOf(frame->pc).offset);
  }
  return calls;
}

std::string placeOf(const Method& method, int offset) {
  const ClassFile& file = *method.owner->file;
  if (file.sourceFile.empty()) return "Unknown Source";
  const int line = file.lineOf(method, offset);
  return line > 0 ? fmt::format("{}:{}", file.sourceFile, line) : std::string(file.sourceFile);
}

std::string formatCalls(const Loader& loader, std::span<const std::int32_t> calls) {
  std::string text;
  for (std::size_t i = 0; i < calls.size(); i += 2) {
    const Method& method = loader.enrolled(calls[i]);
    text += fmt::format("{}\tat {}({})", i == 0 ? "" : "\n", method.javaName(),
                        placeOf(method, calls[i + 1]));
  }
  if (std::ssize(calls) / 2 == limits::javaTraceDepth) text += "\n\t...";
  return text;
}

}  // namespace

ThrowableInstance& newThrowable(Vm& vm, std::string_view javaName, std::string_view message) {
  const Scope scope(vm);
  try {
    auto& thrown = static_cast<ThrowableInstance&>(vm.newInstance(toInternalName(javaName)));
    if (!message.empty()) thrown.message = &vm.newString(toUtf16(message));
    recordTrace(vm, thrown);
    return thrown;
  } catch (const OutOfMemoryError&) {
    if (vm.collector().spareError == nullptr) throw;
    return static_cast<ThrowableInstance&>(*vm.collector().spareError);
  }
}

void recordTrace(Vm& vm, ThrowableInstance& thrown) {
  const JavaThread& thread = vm.threads().current();
  const Frame* frame = thread.top;
  while (isConstructorOf(*frame, thrown)) --frame;
  const std::vector<std::int32_t> calls = callsFrom(thread, frame);
  thrown.trace = &vm.newArray<std::int32_t>(static_cast<int>(calls.size()));
  std::ranges::copy(calls, thrown.trace->data());
}

std::string formatTrace(Vm& vm, const ThrowableInstance& thrown) {
  return thrown.trace != nullptr ? formatCalls(vm.loader(), thrown.trace->elements()) : "";
}

std::string formatStack(const JavaThread& thread) {
  return formatCalls(thread.vm.loader(), callsFrom(thread, thread.top));
}

std::string describe(const ThrowableInstance& thrown) {
  const std::string name = thrown.type->javaName();
  return thrown.message != nullptr ? name + ": " + toUtf8(thrown.message->view()) : name;
}

void throwToNative(Vm& vm, Instance& thrown) {
  vm.threads().current().thrown = &thrown;
  const auto& throwable = static_cast<ThrowableInstance&>(thrown);
  throw JavaException(thrown, describe(throwable), formatTrace(vm, throwable));
}

}  // namespace candybar::jvm
