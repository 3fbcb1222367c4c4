// Which classes have each animated property, and how a value is made to fit it.
#pragma once

#include <array>

#include "m3g/object3d.h"

namespace candybar::m3g {

// The blend of a property's tracks. No component is NaN.
struct AnimatedValue {
  float operator[](int index) const { return components[index]; }

  std::array<float, 4> components{};
  int count = 0;
};

struct AnimationTarget {
  int property;
  const ClassInfo* owner;
  // Never throws. It is null for morph weights, which can be many, and are blended in their mesh.
  void (*apply)(Object3D& object, const AnimatedValue& value);
};

// Null if the object has no such property.
const AnimationTarget* findTarget(const Object3D& object, int property);

}  // namespace candybar::m3g
