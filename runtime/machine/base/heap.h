#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/object.h"

namespace candybar {

// How many objects of one class there are and have been.
struct Tally {
  const ClassInfo* classInfo = nullptr;
  std::size_t live = 0;
  std::size_t peak = 0;
  std::size_t created = 0;
};

// One MIDlet's memory budget, and the list of its core objects. The core and
// the guest charge the same budget, so a collector sees pixels as its own memory.
class Heap {
public:
  Heap();  // With the limit of a MIDlet.
  explicit Heap(std::size_t limit) : limit_(limit) {}
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;

  // Runs the collector if the bytes do not fit, and throws OutOfMemoryError if they still don't.
  void charge(std::size_t bytes);

  // Never runs the collector. Returns false if the bytes do not fit.
  bool tryCharge(std::size_t bytes) {
    if (bytes > limit_ || used_ > limit_ - bytes) return false;
    used_ += bytes;
    if (used_ > peak_) peak_ = used_;
    return true;
  }

  // For the collector's own work, which must go on when the heap is full.
  void chargePastLimit(std::size_t bytes) { used_ += bytes; }

  void refund(std::size_t bytes) { used_ -= bytes; }

  // Counts bytes that were filled or copied in bulk, as by drawing. Charged bytes count too. If a
  // turn does very much of this work, the Watchdog charges emulated time for it.
  void noteWork(std::uint64_t bytes) { work_ += bytes; }
  std::uint64_t work() const { return work_; }

  std::size_t limit() const { return limit_; }
  std::size_t used() const { return used_; }
  std::size_t peak() const { return peak_; }

  // For loading a keyframe, which for a while holds some objects twice.
  void setLimit(std::size_t limit) { limit_ = limit; }

  // For a tool that takes back what it has charged.
  void restorePeak(std::size_t peak) { peak_ = peak; }

  // The guest's full collection, which releases the objects that only garbage holds.
  void setCollector(std::function<void()> collector) { collector_ = std::move(collector); }
  void collect();

  std::span<Object* const> objects() const { return objects_; }
  std::span<const Tally> tallies() const { return tallies_; }
  Tally tally(const ClassInfo& classInfo) const;

  // If something other than a known parent or the guest holds an object, such as the display, a
  // queued event or a C++ stack, the object is a root. Roots are found by comparing each reference
  // count with the known references, so no holder has to register.
  std::vector<const Object*> roots() const;

private:
  friend class Object;
  void enrol(Object& object);
  void withdraw(Object& object);
  Tally& tallyOf(const Object& object);

  std::size_t limit_;
  std::size_t used_ = 0;
  std::size_t peak_ = 0;
  std::uint64_t work_ = 0;
  std::function<void()> collector_;
  std::vector<Object*> objects_;
  std::vector<Tally> tallies_;
};

// Charges a container's storage to a heap.
template <class T>
class HeapAllocator {
public:
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  HeapAllocator(Heap& heap) : heap_(&heap) {}
  template <class U>
  HeapAllocator(const HeapAllocator<U>& other) : heap_(&other.heap()) {}

  T* allocate(std::size_t count) {
    heap_->charge(count * sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    return std::allocator<T>().allocate(count);
  }
  void deallocate(T* storage, std::size_t count) {
    std::allocator<T>().deallocate(storage, count);
    heap_->refund(count * sizeof(T));  // NOLINT(bugprone-sizeof-expression)
  }

  Heap& heap() const { return *heap_; }
  bool operator==(const HeapAllocator&) const = default;

private:
  Heap* heap_;
};

// For anything whose size a guest chooses. Growing it can throw OutOfMemoryError.
template <class T>
using HeapVector = std::vector<T, HeapAllocator<T>>;
using HeapText = std::basic_string<char16_t, std::char_traits<char16_t>, HeapAllocator<char16_t>>;

}  // namespace candybar
