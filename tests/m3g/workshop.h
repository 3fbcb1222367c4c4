// What the tests of M3G's objects build them with.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "base/exceptions.h"
#include "m3g/geometry/triangle_strip_array.h"
#include "m3g/nodes/skinned_mesh.h"
#include "m3g/nodes/world.h"
#include "support/pictures.h"

namespace candybar::m3g {

template <class Vector>
float largestComponent(const Vector& vector) {
  float largest = 0;
  for (int i = 0; i < vector.length(); ++i) {
    largest = std::isnan(vector[i]) ? INFINITY : std::max(largest, std::abs(vector[i]));
  }
  return largest;
}

inline bool isCloseTo(const glm::vec3& a, const glm::vec3& b) {
  return largestComponent(a - b) < 1e-3F;
}

inline bool isCloseTo(const glm::mat4& a, const glm::mat4& b) {
  return std::ranges::all_of(std::array{0, 1, 2, 3},
                             [&](int i) { return largestComponent(a[i] - b[i]) < 1e-3F; });
}

class Workshop {
public:
  explicit Workshop(Heap& objects) : heap(objects) {}

  Ref<Group> group() { return Group::create(heap); }

  Group& addGroup(Group& parent) {
    const Ref<Group> child = group();
    parent.addChild(child);
    return *child;
  }

  Ref<TriangleStripArray> triangle() {
    return TriangleStripArray::createImplicit(heap, 0, std::array{3});
  }

  Ref<SkinnedMesh> skinOver(Group& skeleton) {
    return SkinnedMesh::createSingle(*VertexBuffer::create(heap), *triangle(), nullptr, skeleton);
  }

  float anyFloat(int least, int most) {
    return static_cast<float>(dice.between(least * 64, most * 64)) / 64;
  }

  // Never 0.
  glm::vec3 anyAxis() { return {anyFloat(-1, 1), anyFloat(-1, 1), anyFloat(-1, 1) + 0.01F}; }

  void placeAnywhere(Transformable& object) {
    const glm::vec3 axis = anyAxis();
    object.setTranslation(anyFloat(-2, 2), anyFloat(-2, 2), anyFloat(-2, 2));
    object.setOrientation(anyFloat(-360, 360), axis.x, axis.y, axis.z);
    object.setScale(1 + anyFloat(-1, 1) / 4, 1 + anyFloat(-1, 1) / 4, dice.oneIn(2) ? 1 : -1);
  }

  Heap& heap;
  Dice dice;
};

// A fixture with a heap of its own.
struct OwnHeap {
  Heap ownHeap;
};
struct Objects : OwnHeap, Workshop {
  Objects() : Workshop(ownHeap) {}
};

}  // namespace candybar::m3g
