#include "m3g/draw_cache.h"

#include "base/fields.h"

namespace candybar::m3g {

void DrawCache::invalidate(Heap& heap, std::size_t bytes) {
  constexpr std::size_t workPerDerivedByte = 8;
  if (std::exchange(isUsed_, false)) heap.noteWork(workPerDerivedByte * bytes);
  content_.reset();
}

void DrawCache::listFields(Fields& fields) {
  fields("isUsed", isUsed_);
  fields.unstored(content_);
}

}  // namespace candybar::m3g
