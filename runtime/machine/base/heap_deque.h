#pragma once

#include <cstddef>
#include <deque>
#include <utility>

#include "base/heap.h"

namespace candybar {

// For a guest's lists. MIDlets often add and delete at the front, which takes quadratic time in a
// vector.
//
// It is charged for by its length. What a std::deque allocates depends on its history, which a
// keyframe does not hold.
template <class T>
class HeapDeque : private std::deque<T> {
  using Deque = std::deque<T>;

public:
  using typename Deque::const_iterator;
  using typename Deque::iterator;
  using typename Deque::value_type;

  explicit HeapDeque(Heap& heap) : heap_(heap) {}
  ~HeapDeque() { clear(); }
  HeapDeque(const HeapDeque&) = delete;
  HeapDeque& operator=(const HeapDeque&) = delete;

  using Deque::back;
  using Deque::begin;
  using Deque::empty;
  using Deque::end;
  using Deque::size;
  using Deque::operator[];

  // Throws OutOfMemoryError.
  iterator insert(const const_iterator& place, T element) {
    heap_.charge(bytesPerElement);
    return Deque::insert(place, std::move(element));
  }
  void push_back(T element) { insert(end(), std::move(element)); }

  void erase(const const_iterator& place) {
    heap_.refund(bytesPerElement);
    Deque::erase(place);
  }
  void clear() {
    heap_.refund(bytesPerElement * size());
    Deque::clear();
  }

private:
  // Round figures, for a reference and for a small struct.
  static constexpr std::size_t bytesPerElement = sizeof(T) <= 8 ? 8 : 80;

  Heap& heap_;
};

}  // namespace candybar
