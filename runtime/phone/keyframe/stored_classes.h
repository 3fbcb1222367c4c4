#pragma once

#include <span>
#include <string_view>

#include "base/object.h"

namespace candybar {

struct Platform;

// A C++ class whose objects a keyframe can hold.
struct StoredClass {
  std::string_view name;  // Its objects' storedName.

  // Makes any valid object, which listFields then overwrites. It changes nothing else in the phone.
  Ref<Object> (*makeBlank)(Platform& platform);
};

// Those of the API, apart from a guest's subclasses.
std::span<const StoredClass> storedApiClasses();

}  // namespace candybar
