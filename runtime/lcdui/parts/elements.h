// The elements of a Choice or a Form.
#pragma once

#include <fmt/core.h>

#include <deque>

#include "base/exceptions.h"
#include "base/heap.h"

namespace candybar {

// MIDlets often add and delete at the front, which a vector would make quadratic.
template <class T>
using Elements = std::deque<T, HeapAllocator<T>>;

// Throws IndexOutOfBoundsException unless there is such an element.
inline void checkElementIndex(int index, int size) {
  if (index >= 0 && index < size) return;
  throw IndexOutOfBoundsException(fmt::format("there is no element {} among {}", index, size));
}

// The same, but the place after the last element will do.
inline void checkInsertionIndex(int index, int size) {
  if (index != size) checkElementIndex(index, size);
}

}  // namespace candybar
