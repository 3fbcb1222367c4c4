#include "jvm/memory/collector.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/fields.h"
#include "base/limits.h"
#include "jvm/classes/exceptions.h"
#include "jvm/memory/strings.h"

namespace candybar::jvm {
namespace {

// Lets the heap double. A small one gets as much as stays in the processor's cache.
std::size_t nextCollectionOf(const Heap& heap) {
  return heap.used() + std::max(heap.used(), limits::mebibyte / 2);
}

}  // namespace

Collector::Collector(const Roots& roots)
    : roots_(roots),
      heap_(roots.heap),
      allocator_(heap_),
      nextCollection_(nextCollectionOf(heap_)) {
  heap_.setCollector([this] { collect(); });
}

Collector::~Collector() {
  heap_.setCollector(nullptr);
}

std::int32_t Collector::identityHash(Instance& instance) {
  // Multiplying by the golden ratio spreads consecutive numbers over all the bits.
  while (instance.hash == 0) instance.hash = (++hashCount_ * 0x9E3779B9U) >> 2;
  return instance.hash;
}

void Collector::collect() {
  if (isPaused_) return;
  Marker marker(roots_);
  marker.markAll(spareError);
  marker.clearWeakReferences();
  roots_.strings.forgetUnmarked();
  marker.releaseUnreachedPeers();
  allocator_.sweep();
  nextCollection_ = nextCollectionOf(heap_);
}

void Collector::collectIfDue() {
  if (always_ || heap_.used() > nextCollection_) collect();
}

Instance& Collector::allocateSlowly(std::size_t size) {
  if (always_ || !allocator_.isPaidFor(size)) collectIfDue();
  if (Instance* instance = allocator_.allocate(size)) return *instance;
  if (size <= heap_.limit()) heap_.collect();
  if (Instance* instance = allocator_.allocate(size)) return *instance;
  throw OutOfMemoryError(fmt::format("no room for an object of {} bytes in a heap of {} MiB", size,
                                     heap_.limit() / limits::mebibyte));
}

void Collector::listFields(Fields& fields) {
  fields("allocator", allocator_);
  fields("nextCollection", nextCollection_);
  fields("hashCount", hashCount_);
  fields.unstored(roots_, heap_, always_, isPaused_, spareError);  // ObjectTable has the last.
}

void Collector::refuseLength(std::int32_t length) {
  throw NegativeArraySizeException(std::to_string(length));
}

}  // namespace candybar::jvm
