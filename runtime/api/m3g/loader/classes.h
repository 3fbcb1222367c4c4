#pragma once

#include <string_view>

#include "m3g/loader/object_reader.h"

namespace candybar::m3g {

// Makes an object through the API, so a file can give only what a MIDlet could make itself. Throws
// IOException, or the API's own exception for a value that it refuses.
Ref<Object3D> readObject(int type, ObjectReader& in);

// For messages.
std::string_view nameOfObjectType(int type);

}  // namespace candybar::m3g
