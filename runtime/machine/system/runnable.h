#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "base/object.h"

namespace candybar {

enum class Transition : std::uint8_t;

class Runnable : public Object {
public:
  static constexpr ClassInfo info{"Runnable", &Object::info};

  // For C++ callers. What the function captures counts as a root.
  static Ref<Runnable> create(Heap& heap, std::function<void()> function);

  virtual void run() = 0;

  // The lifecycle callback that it calls, if any.
  virtual std::optional<Transition> transition() const { return std::nullopt; }

protected:
  explicit Runnable(Heap& heap, const ClassInfo& classInfo = info) : Object(heap, classInfo) {}
};

inline Ref<Runnable> Runnable::create(Heap& heap, std::function<void()> function) {
  struct Function final : Runnable {
    Function(Heap& heap, std::function<void()> code) : Runnable(heap), body(std::move(code)) {}
    void run() override { body(); }
    std::function<void()> body;
  };
  return new Function(heap, std::move(function));
}

}  // namespace candybar
