#include "mascot/primitives.h"

#include <fmt/core.h>

#include "base/exceptions.h"

namespace candybar::mascot {

PrimitiveFormat::PrimitiveFormat(int command)
    : shape(static_cast<Shape>(command >> 24)),
      material{.blend = static_cast<Blend>(command >> 5 & 3),
               .hasColorKey = (command & 0x10) != 0,
               .isDoubleSided = true,
               .isLit = (command & 0x01) != 0,
               .reflects = (command & 0x02) != 0},
      normals(static_cast<Per>(command >> 8 & 3)),
      colors(static_cast<Per>(command >> 10 & 3)),
      textureData(static_cast<Per>(command >> 12 & 3)) {
  if (shape < Shape::point || shape > Shape::sprite || normals == Per::command ||
      colors == Per::vertex) {
    throw IllegalArgumentException(
        fmt::format("{:#010x} is no command", static_cast<unsigned>(command)));
  }
  if (shape != Shape::sprite && textureData != Per::nothing) textureData = Per::vertex;
}

std::size_t PrimitiveFormat::indexOf(Per per, int primitive, int corner) const {
  if (per == Per::vertex) return primitive * cornerCount() + corner;
  return per == Per::face ? primitive : 0;
}

}  // namespace candybar::mascot
