#include "m3g/render/ray_intersection.h"

#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<RayIntersection> RayIntersection::create(Heap& heap) {
  return new RayIntersection(heap);
}

void RayIntersection::listFields(Fields& fields) {
  fields("node", node_);
  fields.bits("ray", ray_);
  fields.bits("hit", hit_);
}

void RayIntersection::getRay(std::span<float> ray) const {
  checkLength("ray", ray.size(), 6);
  for (int axis = 0; axis < 3; ++axis) {
    ray[axis] = ray_.origin[axis];
    ray[3 + axis] = ray_.direction[axis];
  }
}

const glm::vec2& RayIntersection::texCoords(int unit) const {
  checkIndex("texture unit", unit, hit_.texCoords.size());
  return hit_.texCoords[unit];
}

void RayIntersection::set(Node& node, const Ray& ray, const Hit& hit) {
  node_ = &node;
  ray_ = ray;
  hit_ = hit;
}

}  // namespace candybar::m3g
