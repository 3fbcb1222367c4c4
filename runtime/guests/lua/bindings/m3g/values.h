// What M3G's bindings share: a Transform's core object, and results where Java fills an array.
#pragma once

#include <array>

#include "lua/binding.h"
#include "m3g/transform.h"

namespace candybar::lua {

// The core takes a Transform as a plain value, and a handle needs an object.
class TransformObject final : public Object {
public:
  static constexpr ClassInfo info{"Transform", &Object::info};

  static Ref<TransformObject> create(Heap& heap) { return createCopy(heap, {}); }
  static Ref<TransformObject> createCopy(Heap& heap, const m3g::Transform& original) {
    return new TransformObject(heap, original);
  }

  m3g::Transform value;

private:
  TransformObject(Heap& heap, const m3g::Transform& original)
      : Object(heap, info), value(original) {}
};

template <>
struct Argument<m3g::Transform> : Takes<1> {
  static m3g::Transform& read(lua_State* L, int index) {
    return checkObject<TransformObject>(L, index).value;
  }
};

// For a getter that fills so many floats. They are returned one by one, as its setter takes them.
template <class Owner, auto getter, int count>
int returnFloats(lua_State* L) {
  std::array<float, count> values{};
  (checkObject<Owner>(L, 1).*getter)(values);
  for (const float value : values) push(L, value);
  return count;
}

}  // namespace candybar::lua
