#include "m3g/loader/object_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/exceptions.h"

namespace candybar::m3g {

Object3D* ObjectTable::use(std::uint32_t index, const ClassInfo& expected, Use use) {
  if (index == 0) return nullptr;
  if (index < firstIndex || index >= nextIndex()) {
    throw IOException(fmt::format("it refers to {}, which is no earlier object", index));
  }
  Entry& entry = entries_[index - firstIndex];
  if (!entry.object->classInfo().isA(expected)) {
    throw IOException(fmt::format("it refers to object {} as its {}, but that is of class {}",
                                  index, expected.name, entry.object->classInfo().name));
  }
  entry.use = std::max(entry.use, use);
  return entry.object.get();
}

std::vector<Ref<Object3D>> ObjectTable::roots() const {
  std::vector<Ref<Object3D>> found;
  for (const Use wanted : {Use::none, Use::alignment}) {
    for (const Entry& entry : entries_) {
      if (entry.use == wanted) found.push_back(entry.object);
    }
  }
  return found;
}

}  // namespace candybar::m3g
