#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "base/limits.h"
#include "base/object.h"
#include "m3g/nodes/node.h"

namespace candybar::m3g {

// What a pick ray has met.
class RayIntersection final : public Object {
public:
  static constexpr ClassInfo info{"RayIntersection", &Object::info};

  struct Ray {
    glm::vec3 origin{0.0F};
    glm::vec3 direction{0.0F, 0.0F, 1.0F};
  };

  struct Hit {
    int submesh = 0;
    float distance = 0;                  // In lengths of the ray's direction.
    glm::vec3 normal{0.0F, 0.0F, 1.0F};  // In the node's coordinates.
    std::array<glm::vec2, limits::textureUnits> texCoords{};
  };

  static Ref<RayIntersection> create(Heap& heap);

  Node* getIntersected() const { return node_.get(); }
  void getRay(std::span<float> ray) const;
  float getDistance() const { return hit_.distance; }
  int getSubmeshIndex() const { return hit_.submesh; }
  float getTextureS(int index) const { return texCoords(index).x; }
  float getTextureT(int index) const { return texCoords(index).y; }
  float getNormalX() const { return hit_.normal.x; }
  float getNormalY() const { return hit_.normal.y; }
  float getNormalZ() const { return hit_.normal.z; }

  void set(Node& node, const Ray& ray, const Hit& hit);

private:
  explicit RayIntersection(Heap& heap) : Object(heap, info) {}
  void listFields(Fields& fields) override;

  const glm::vec2& texCoords(int unit) const;

  Ref<Node> node_;
  Ray ray_;
  Hit hit_;
};

}  // namespace candybar::m3g
