#include "m3g/geometry/index_buffer.h"

#include <algorithm>

#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

IndexBuffer::IndexBuffer(const ClassInfo& classInfo, HeapVector<std::uint16_t> indices)
    : Object3D(indices.get_allocator().heap(), classInfo), indices_(std::move(indices)) {
  findRange();
}

void IndexBuffer::findRange() {
  lowest_ = indices_.empty() ? 0 : std::ranges::min(indices_);
  highest_ = indices_.empty() ? 0 : std::ranges::max(indices_);
}

void IndexBuffer::getIndices(std::span<std::int32_t> indices) const {
  checkLength("the array of indices", indices.size(), indices_.size());
  heap().noteWork(indices_.size() * sizeof(std::int32_t));
  std::ranges::copy(indices_, indices.begin());
}

void IndexBuffer::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields("indices", indices_);
  fields.require(indices_.size() % 3 == 0, "a triangle lacks a vertex");
  fields.unstored(lowest_, highest_);
  if (fields.isLoading()) findRange();
}

}  // namespace candybar::m3g
