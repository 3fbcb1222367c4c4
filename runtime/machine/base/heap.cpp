#include "base/heap.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/exceptions.h"
#include "base/limits.h"

namespace candybar {
namespace {

// Every object is charged the same size, not its sizeof. So heap use, and with it the times of
// collections, is the same in every build.
constexpr std::size_t bytesPerObject = 128;

// Allocating or collecting a byte counts as this many bytes of drawing, since it is that much
// slower.
constexpr std::uint64_t workPerNewByte = 8;

}  // namespace

Heap::Heap() : Heap(limits::heapBytes) {}

void Heap::charge(std::size_t bytes) {
  if (!tryCharge(bytes)) {
    if (bytes <= limit_) collect();
    if (!tryCharge(bytes)) {
      throw OutOfMemoryError(fmt::format("{} more bytes would pass the limit of {} MiB", bytes,
                                         limit_ / limits::mebibyte));
    }
  }
  noteWork(workPerNewByte * bytes);
}

void Heap::collect() {
  if (collector_) collector_();
  noteWork(workPerNewByte * used_);
}

Tally Heap::tally(const ClassInfo& classInfo) const {
  const auto found = std::ranges::find(tallies_, &classInfo, &Tally::classInfo);
  return found == tallies_.end() ? Tally{&classInfo} : *found;
}

std::vector<const Object*> Heap::roots() const {
  std::vector<std::uint32_t> explained(objects_.size());
  for (const Object* object : objects_) {
    // An object with no references is still being constructed, and cannot list its edges.
    if (object->references_ == 0) continue;
    if (object->peer_ != 0) ++explained[object->index_];
    for (const Object* target : object->countedEdges()) ++explained[target->index_];
  }
  std::vector<const Object*> roots;
  for (const Object* object : objects_) {
    if (object->references_ > explained[object->index_]) roots.push_back(object);
  }
  return roots;
}

void Heap::enrol(Object& object) {
  charge(bytesPerObject);
  object.index_ = static_cast<std::uint32_t>(objects_.size());
  objects_.push_back(&object);
  Tally& tally = tallyOf(object);
  ++tally.created;
  tally.peak = std::max(tally.peak, ++tally.live);
}

void Heap::withdraw(Object& object) {
  --tallyOf(object).live;
  objects_.back()->index_ = object.index_;
  objects_[object.index_] = objects_.back();
  objects_.pop_back();
  refund(bytesPerObject);
}

Tally& Heap::tallyOf(const Object& object) {
  const auto found = std::ranges::find(tallies_, &object.class_, &Tally::classInfo);
  return found == tallies_.end() ? tallies_.emplace_back(Tally{&object.class_}) : *found;
}

}  // namespace candybar
