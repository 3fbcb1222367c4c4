#pragma once

#include <cstddef>
#include <memory>

#include "base/heap.h"

namespace candybar::m3g {

// What the renderer derives from an image or a vertex array, such as mipmaps.
//
// A loaded keyframe has to derive it again, and must still run as the saved phone did. So deriving
// costs no emulated time. The first change after a use pays for it instead.
class DrawCache {
public:
  struct Content {
    virtual ~Content() = default;
  };

  DrawCache() = default;
  DrawCache(const DrawCache& /*original*/) {}
  DrawCache& operator=(const DrawCache&) = delete;

  // Null until the renderer fills it, and again after each change.
  std::unique_ptr<Content>& use() const {
    isUsed_ = true;
    return content_;
  }

  // The owner's data, which is `bytes` long in all, has changed.
  void invalidate(Heap& heap, std::size_t bytes);

  void listFields(Fields& fields);

private:
  mutable bool isUsed_ = false;
  mutable std::unique_ptr<Content> content_;
};

}  // namespace candybar::m3g
