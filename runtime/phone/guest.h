#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "phone/midlet.h"
#include "phone/source_code.h"
#include "phone/variables.h"

namespace candybar {

class Sampler;
class Thread;

// The language that a MIDlet is written in. Destroying a guest releases every object it holds.
class Guest {
public:
  virtual ~Guest() = default;

  // These two run on a thread of the phone, one after the other. Only the second may construct
  // a MIDlet.
  virtual void load() {}
  virtual Ref<Midlet> createMidlet() = 0;

  // Whether a phone with this guest can be saved.
  virtual bool hasKeyframes() const { return false; }

  // As StoredClass::makeBlank, for the guest's own subclasses. Null for an unknown name.
  virtual Ref<Object> makeBlank(std::string_view /*storedName*/) { return nullptr; }

  // Calls `listStacks` at the point where the threads' activities can refer to the guest's objects.
  virtual void listFields(Fields& /*fields*/, const std::function<void()>& /*listStacks*/) {}

  // For a Sampler, which passes null when it ends. `requestSample` is called in a signal handler,
  // while the current thread is in guest code. The guest then calls Sampler::take as soon as it
  // can.
  virtual void setSampler(Sampler* /*sampler*/) {}
  virtual void requestSample() {}

  // Where a thread is in guest code, or nothing if it is in none.
  virtual std::string traceback(const Thread& /*thread*/) { return {}; }

  // The same as data, innermost first, and at most `most` frames. The thread must be suspended, or
  // else be the caller's own, so a signal handler cannot ask. Asking changes nothing in the phone.
  virtual std::vector<StackFrame> stack(const Thread& /*thread*/, int /*most*/) { return {}; }

  // The variables of a frame of that stack, nearest scope first.
  virtual std::vector<VariableScope> scopes(const Thread& /*thread*/, int /*frame*/) { return {}; }

  // A number that is higher inside a call than outside it, or `most` if that is less. It is 0
  // outside guest code, and much quicker to get than the stack.
  virtual int depth(const Thread& /*thread*/, int /*most*/) { return 0; }

  // The listener must outlive the phone.
  void addErrorListener(ErrorListener& listener) { errorListeners_.push_back(&listener); }

  // To be called before the phone first runs. The listener must outlive the phone. Guest code is
  // slower for it, but gives the same frames.
  virtual void setLineListener(LineListener& /*listener*/) {}

  // Every line that a listener can be told of, also in code that has not been loaded.
  virtual SourceLines linesWithCode() { return {}; }

protected:
  void announceUncaught(std::string_view message) const {
    for (ErrorListener* listener : errorListeners_) listener->raisedUncaught(message);
  }

private:
  std::vector<ErrorListener*> errorListeners_;
};

using GuestFactory = std::function<std::unique_ptr<Guest>(Platform&)>;

// The guest for a MIDlet written in C++, which `create` constructs.
inline GuestFactory nativeGuest(std::function<Ref<Midlet>(Platform&)> create) {
  struct Native final : Guest {
    std::function<Ref<Midlet>()> create;
    Ref<Midlet> createMidlet() override { return create(); }
  };
  return [create = std::move(create)](Platform& platform) {
    auto guest = std::make_unique<Native>();
    guest->create = [create, &platform] { return create(platform); };
    return guest;
  };
}

}  // namespace candybar
