// A Transform has no peer. The core works on the 16 floats of the Java object itself.
#pragma once

#include <type_traits>

#include "java/arguments.h"
#include "m3g/transform.h"

namespace candybar::jvm {

struct TransformInstance : Instance {
  m3g::Transform value;
};

static_assert(std::is_trivially_copyable_v<m3g::Transform>);
static_assert(sizeof(TransformInstance) == sizeof(Instance) + 16 * sizeof(float));

template <>
struct Argument<m3g::Transform> : Shaped<'M'> {
  static m3g::Transform& read(Vm& /*vm*/, const Slot* slot) {
    return static_cast<TransformInstance&>(notNull(slot->ref)).value;
  }
};

}  // namespace candybar::jvm
