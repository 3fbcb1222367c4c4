#include "lua/arena.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include "base/limits.h"

namespace candybar::lua {
namespace {

constexpr std::size_t arenaAlignment = std::size_t{1} << 32;

// Freed blocks keep their size, so the arena can be needed beyond the heap's limit.
constexpr std::size_t arenaBytes = 4 * limits::heapBytes;
constexpr std::size_t commitStep = limits::mebibyte;

// Reserved without access, it counts against no memory limit until it is committed.
std::byte* reserveAligned() {
  constexpr std::size_t total = arenaBytes + arenaAlignment;
  void* mapping =
      mmap(nullptr, total, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  auto* start = static_cast<std::byte*>(mapping);
  const std::size_t before = -reinterpret_cast<std::uintptr_t>(start) % arenaAlignment;
  munmap(start, before);
  munmap(start + before + arenaBytes, total - before - arenaBytes);
  return start + before;
}

}  // namespace

Arena::Arena(Heap& heap) : heap_(heap), base_(reserveAligned()) {}

Arena::~Arena() {
  munmap(base_, arenaBytes);
}

lua_State* Arena::newState() {
  lua_State* L = lua_newstate(reallocateAtBirth, this);
  if (L == nullptr) throw std::bad_alloc();
  lua_setallocf(L, reallocate, this);
  return L;
}

std::uint32_t Arena::identityOf(const void* address) const {
  const std::uintptr_t offset =
      reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(base_);
  return offset < arenaBytes ? static_cast<std::uint32_t>(offset) : 0;
}

void* Arena::reallocate(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
  Arena& arena = *static_cast<Arena*>(self);
  if (block == nullptr) oldSize = 0;  // Lua passes the object's type there.
  if (newSize > oldSize && !arena.heap_.tryCharge(newSize - oldSize)) {
    if (!arena.overdraft_) return nullptr;
    arena.heap_.overdraw(newSize - oldSize);
  }
  void* resized = arena.resize(block, oldSize, newSize);
  const std::size_t held = resized == nullptr && newSize > 0 ? oldSize : newSize;
  arena.heap_.refund(std::max(oldSize, newSize) - held);
  return resized;
}

// By its second allocation Lua has chosen its seed, and has hashed nothing with it.
void* Arena::reallocateAtBirth(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
  Arena& arena = *static_cast<Arena*>(self);
  if (++arena.callsAtBirth_ == 2) arena.fixSeed();
  return reallocate(self, block, oldSize, newSize);
}

void* Arena::resize(void* block, std::size_t oldSize, std::size_t newSize) {
  if (oldSize > largestPooled && newSize > largestPooled) return std::realloc(block, newSize);
  void* resized = nullptr;
  if (newSize > 0) {
    resized = take(newSize);
    if (resized == nullptr) return nullptr;
    if (block != nullptr) std::memcpy(resized, block, std::min(oldSize, newSize));
  }
  if (block != nullptr) give(block, oldSize);
  return resized;
}

void* Arena::take(std::size_t size) {
  if (size > largestPooled) return std::malloc(size);
  if (void* block = freeList(size)) {
    freeList(size) = *static_cast<void**>(block);
    return block;
  }
  const std::size_t rounded = (size + granule - 1) / granule * granule;
  if (used_ + rounded > committed_ && !commitMore()) return nullptr;
  used_ += rounded;
  return base_ + used_ - rounded;
}

void Arena::give(void* block, std::size_t size) {
  if (size > largestPooled) return std::free(block);
  *static_cast<void**>(block) = freeList(size);
  freeList(size) = block;
}

bool Arena::commitMore() {
  if (committed_ == arenaBytes) return false;
  if (mprotect(base_ + committed_, commitStep, PROT_READ | PROT_WRITE) != 0) return false;
  committed_ += commitStep;
  return true;
}

// Lua 5.4 takes no seed as an argument. In its global state, which is the first block, the seed
// lies at a fixed distance after the allocator's pointer. A test guards this private layout.
void Arena::fixSeed() {
  constexpr std::size_t distanceToSeed = 88;
  constexpr unsigned seed = 0x4D494450;
  auto* words = reinterpret_cast<void**>(base_);
  void** found = std::find(words, words + used_ / sizeof(void*), this);
  std::memcpy(reinterpret_cast<std::byte*>(found) + distanceToSeed, &seed, sizeof seed);
}

}  // namespace candybar::lua
