// Java's values as C++ sees them. Objects never move, so a plain pointer is a reference.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/text.h"

namespace candybar {
class Object;
}

namespace candybar::jvm {

struct Class;

// The header of every Java object. Fields follow it in the order of their declaration, as a C++
// compiler would place them, so a struct derived from it can mirror a class of the library.
struct Instance {
  static constexpr std::uint32_t mostHash = (1U << 30) - 1;

  Class* type;
  std::uint16_t owner;      // The number of the thread that holds its monitor, or 0.
  std::uint16_t entries;    // How often that thread has entered.
  std::uint32_t hash : 30;  // 0 until it is asked for.
  bool watched : 1;         // Some thread is waiting for the monitor, or on it.
  bool marked : 1;          // By the collector.
};

// An object whose class has a core side. The pointer is at the same place in all of them, so that a
// native can follow it while the class is still being checked.
struct PeerInstance : Instance {
  Object* peer;
};

struct AnyArray : Instance {
  std::int32_t length;
  std::int32_t padding;  // Aligns the elements.

  std::byte* bytes() { return reinterpret_cast<std::byte*>(this + 1); }
};

// T is bool, std::int8_t, char16_t, std::int16_t, std::int32_t, std::int64_t, float, double or
// Instance*. An integer of the same size will do for byte, int and long.
template <class T>
struct Array : AnyArray {
  T* data() { return reinterpret_cast<T*>(this + 1); }
  std::span<T> elements() { return {data(), static_cast<std::size_t>(length)}; }
};

using ObjectArray = Array<Instance*>;

// java.lang.String. It is as long as its array, which never changes.
struct String : Instance {
  Array<char16_t>* value;
  std::int32_t hashCode;  // 0 until it is computed.

  TextView view() const { return {value->data(), static_cast<std::size_t>(value->length)}; }
};

// A local variable or an operand. As in a class file, a long or a double takes two slots, and
// lies in the first.
union Slot {
  std::int64_t j;
  std::int32_t i;
  float f;
  double d;
  Instance* ref;
};

}  // namespace candybar::jvm
