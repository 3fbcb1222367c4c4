#pragma once

#include <cstdint>

#include "m3g/object3d.h"

namespace candybar::m3g {

// The triangles of a submesh. They never change.
class IndexBuffer : public Object3D {
public:
  static constexpr ClassInfo info{"IndexBuffer", &Object3D::info};

  int getIndexCount() const { return static_cast<int>(indices_.size()); }
  void getIndices(std::span<std::int32_t> indices) const;

  // Three for each triangle, of which the last gives the colour in flat shading. Triangles that
  // name a vertex twice are left out, so there may be none.
  std::span<const std::uint16_t> indices() const { return indices_; }

  // Both are 0 if there is no triangle.
  int lowestIndex() const { return lowest_; }
  int highestIndex() const { return highest_; }

protected:
  IndexBuffer(const ClassInfo& classInfo, HeapVector<std::uint16_t> indices);
  void listFields(Fields& fields) override;

private:
  void findRange();

  HeapVector<std::uint16_t> indices_;
  int lowest_ = 0;
  int highest_ = 0;
};

}  // namespace candybar::m3g
