#pragma once

#include <memory>
#include <optional>
#include <string>

#include "java/debug/line_tracer.h"
#include "java/debug/local_names.h"
#include "java/debug/sample_taker.h"
#include "java/debug/source_paths.h"
#include "java/library.h"
#include "jvm/interpreter/vm.h"
#include "phone/guest.h"

namespace candybar::jvm {

// A MIDlet written in Java, with its virtual machine.
class JavaGuest : public Guest {
public:
  JavaGuest(Platform& platform, std::string className);

  Vm& vm() { return vm_; }

  void load() override;
  Ref<Midlet> createMidlet() override;
  bool hasKeyframes() const override { return true; }
  Ref<Object> makeBlank(std::string_view storedName) override;
  void listFields(Fields& fields, const std::function<void()>& listStacks) override;
  void setSampler(Sampler* sampler) override;
  void requestSample() override { sampleTaker_->request(); }
  std::string traceback(const Thread& thread) override;
  std::vector<StackFrame> stack(const Thread& thread, int most) override;
  std::vector<VariableScope> scopes(const Thread& thread, int frame) override;
  int depth(const Thread& thread, int most) override;
  void setLineListener(LineListener& listener) override;
  SourceLines linesWithCode() override;

private:
  BuiltInLibrary library_;
  Vm vm_;
  std::string className_;
  SourcePaths sources_;
  std::unique_ptr<SampleTaker> sampleTaker_;
  LocalNames localNames_;
  std::optional<LineTracer> tracer_;
};

}  // namespace candybar::jvm
