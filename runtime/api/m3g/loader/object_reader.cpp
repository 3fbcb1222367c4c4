#include "m3g/loader/object_reader.h"

#include <fmt/core.h>

#include "base/exceptions.h"

namespace candybar::m3g {

std::size_t ObjectReader::count(std::size_t elementSize) {
  // About the most that one element takes up while it is loaded.
  constexpr std::uint64_t bytesPerElement = 64;
  const std::uint32_t stated = uint32();
  if (stated > rest().size() / elementSize) refuseShortData();
  budget_.checkRoom(bytesPerElement * stated);
  return stated;
}

int ObjectReader::colorRgb() {
  int rgb = 0;
  for (int i = 0; i < 3; ++i) rgb = rgb << 8 | byte();
  return rgb;
}

int ObjectReader::colorRgba() {
  const int rgb = colorRgb();
  return byte() << 24 | rgb;
}

Transform ObjectReader::matrix() {
  Transform transform;
  transform.setElements(floats<16>());
  return transform;
}

std::span<const std::int8_t> ObjectReader::byteArray() {
  const std::string_view array = bytes(uint32());
  return {reinterpret_cast<const std::int8_t*>(array.data()), array.size()};
}

Object3D& ObjectReader::requiredOf(const ClassInfo& expected) {
  Object3D* object = table_.use(uint32(), expected, ObjectTable::Use::reference);
  if (object == nullptr) throw IOException(fmt::format("its {} is null", expected.name));
  return *object;
}

}  // namespace candybar::m3g
