#pragma once

#include "m3g/nodes/light.h"
#include "m3g/transform.h"

namespace candybar::m3g {

// One of the context's lights.
struct PlacedLight {
  void listFields(Fields& fields);

  Ref<Light> light;  // Null in an empty slot.
  Transform toWorld;
};

}  // namespace candybar::m3g
