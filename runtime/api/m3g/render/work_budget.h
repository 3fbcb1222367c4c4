#pragma once

#include <cstdint>

#include "base/heap.h"
#include "base/limits.h"

namespace candybar::m3g {

// The work of one call that renders or picks. Meshes can share their data, so a small scene can
// hold any amount. Work is counted as for Heap::noteWork, and never depends on the state of a
// cache, so the call stops at the same triangle on every host and after loading a keyframe.
class WorkBudget {
public:
  explicit WorkBudget(Heap& heap) : heap_(heap) {}

  void renew() { spent_ = 0; }
  void exhaust() { spent_ = limits::sceneWork; }
  bool isSpent() const { return spent_ >= limits::sceneWork; }

  // Returns whether the call may go on.
  bool spend(std::uint64_t bytes) {
    heap_.noteWork(bytes);
    spent_ += bytes;
    return !isSpent();
  }

private:
  Heap& heap_;
  std::uint64_t spent_ = 0;
};

// Visiting one node, bone, submesh or light, which takes about one product of matrices.
constexpr std::uint64_t workPerPart = 512;

}  // namespace candybar::m3g
