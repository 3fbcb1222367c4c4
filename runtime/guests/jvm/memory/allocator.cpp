#include "jvm/memory/allocator.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/fields.h"

namespace candybar::jvm {
namespace {

// Enough for the garbage between two collections of a small heap, which then never asks the host.
constexpr std::size_t mostSpareBlocks = 128;

Instance& objectAt(std::byte* memory) {
  return *reinterpret_cast<Instance*>(memory);
}

bool survives(Instance& object) {
  const bool marked = object.marked;
  object.marked = false;
  return marked;
}

}  // namespace

Allocator::~Allocator() {
  heap_.refund(charged_);
}

Instance* Allocator::allocate(std::size_t size) {
  if (size > largestCell) return addLargeObject(size);
  if (size > credit_) {
    const std::size_t before = charged_;
    if (!tryCharge(blockBytes) && !tryCharge(size)) return nullptr;
    credit_ += charged_ - before;
  }
  if (freeCells_[size / granule] == nullptr && !addBlock(size)) return nullptr;
  return takeFreeCell(size);
}

bool Allocator::isCell(const void* address) const {
  const auto offsetIn = [address](const Area& area) {
    return reinterpret_cast<std::uintptr_t>(address) -
           reinterpret_cast<std::uintptr_t>(area.memory.get());
  };
  const auto hasCell = [&](const Area& block) {
    return offsetIn(block) <= blockBytes - block.objectSize &&
           offsetIn(block) % block.objectSize == 0;
  };
  return std::ranges::any_of(blocks_, hasCell) ||
         std::ranges::any_of(largeObjects_, [&](const Area& area) { return offsetIn(area) == 0; });
}

void Allocator::sweep() {
  freeCells_.fill(nullptr);
  std::size_t liveBytes = 0;
  for (Area& block : blocks_) {
    const std::size_t bytes = sweepBlock(block);
    if (bytes == 0) retire(block);
    liveBytes += bytes;
  }
  for (Area& object : largeObjects_) {
    if (survives(objectAt(object.memory.get()))) {
      liveBytes += object.objectSize;
    } else {
      object.memory.reset();
    }
  }
  heap_.refund(std::exchange(charged_, liveBytes) - liveBytes);
  credit_ = 0;
  const auto isGone = [](const Area& area) { return !area.memory; };
  std::erase_if(blocks_, isGone);
  std::erase_if(largeObjects_, isGone);
}

void Allocator::listFields(Fields& fields) {
  const std::size_t objectBytes = charged_ - credit_;
  std::size_t charged = charged_;
  fields.within("charged", charged, 0, heap_.limit());
  fields.within("credit", credit_, 0, blockBytes + largestCell);
  fields.unstored(freeCells_, blocks_, largeObjects_, spareBlocks_);
  if (!fields.isLoading()) return;
  heap_.refund(std::exchange(charged_, 0));
  // Objects may be larger in this release than in the one that saved them.
  fields.require(tryCharge(std::max(charged, objectBytes + credit_)), "the heap is too full");
}

bool Allocator::tryCharge(std::size_t bytes) {
  if (!heap_.tryCharge(bytes)) return false;
  charged_ += bytes;
  return true;
}

Instance* Allocator::addLargeObject(std::size_t size) {
  if (!tryCharge(size)) return nullptr;
  Memory memory(static_cast<std::byte*>(std::calloc(size, 1)));
  if (!memory) {
    heap_.refund(size);
    charged_ -= size;
    return nullptr;
  }
  return &objectAt(largeObjects_.emplace_back(Area{std::move(memory), size}).memory.get());
}

bool Allocator::addBlock(std::size_t cellSize) {
  // Blocks that are mostly empty are not charged, and must not add up without bound.
  if (blocks_.size() * blockBytes > heap_.limit() + heap_.limit() / 8) return false;
  if (spareBlocks_.empty()) {
    Memory memory(static_cast<std::byte*>(std::malloc(blockBytes)));
    if (!memory) return false;
    spareBlocks_.push_back(std::move(memory));
  }
  std::byte* start = spareBlocks_.back().get();
  blocks_.push_back({std::move(spareBlocks_.back()), cellSize});
  spareBlocks_.pop_back();

  std::memset(start, 0, blockBytes);
  for (std::size_t index = blockBytes / cellSize; index-- > 0;) {
    addFreeCell(start + index * cellSize, cellSize);
  }
  return true;
}

void Allocator::addFreeCell(std::byte* cell, std::size_t size) {
  FreeCell*& first = freeCells_[size / granule];
  first = new (cell) FreeCell{first};
  setUsable(cell, size, false);
}

// Returns the bytes that live. If none do, it lists none of the block's cells.
std::size_t Allocator::sweepBlock(Area& block) {
  const std::size_t size = block.objectSize;
  std::byte* start = block.memory.get();
  std::byte* end = start + blockBytes / size * size;
  std::byte* firstLive = start;
  while (firstLive != end && !objectAt(firstLive).marked) firstLive += size;
  if (firstLive == end) return 0;

  std::size_t liveBytes = end - start;
  for (std::byte* cell = end; cell != start;) {
    cell -= size;
    if (survives(objectAt(cell))) continue;
    liveBytes -= size;
    setUsable(cell, size, true);
    std::memset(cell, 0, size);
    addFreeCell(cell, size);
  }
  return liveBytes;
}

void Allocator::retire(Area& block) {
  setUsable(block.memory.get(), blockBytes, true);
  if (spareBlocks_.size() < mostSpareBlocks) spareBlocks_.push_back(std::move(block.memory));
  block.memory.reset();
}

}  // namespace candybar::jvm
