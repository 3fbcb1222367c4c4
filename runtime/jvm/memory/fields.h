// Fields and elements by their offsets. The bytes are copied, so any type of their size will do.
#pragma once

#include <cstddef>
#include <cstring>

#include "jvm/values.h"

namespace candybar::jvm {

template <class T>
T readAt(const Instance* instance, std::size_t offset) {
  T value;
  // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
  std::memcpy(&value, reinterpret_cast<const std::byte*>(instance) + offset, sizeof(T));
  return value;
}

template <class T>
void writeAt(Instance* instance, std::size_t offset, T value) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression)
  std::memcpy(reinterpret_cast<std::byte*>(instance) + offset, &value, sizeof(T));
}

}  // namespace candybar::jvm
