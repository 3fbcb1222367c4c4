#pragma once

#include <span>
#include <string_view>
#include <type_traits>

#include "base/object.h"

namespace candybar {

struct Platform;

// A C++ class whose objects a keyframe can hold.
struct StoredClass {
  std::string_view name;  // Its objects' storedName.

  // Makes any valid object, which listFields then overwrites. It changes nothing else in the phone.
  Ref<Object> (*makeBlank)(Platform& platform);
};

// The entry of the class that `make` returns a Ref to.
template <class Make>
constexpr StoredClass madeBy(Make /*make*/) {
  using Class = typename std::invoke_result_t<Make, Platform&>::element_type;
  return {Class::info.name, [](Platform& platform) -> Ref<Object> { return Make()(platform); }};
}

// Those of the API, apart from M3G and a guest's subclasses.
std::span<const StoredClass> storedApiClasses();

std::span<const StoredClass> storedM3gClasses();

}  // namespace candybar
