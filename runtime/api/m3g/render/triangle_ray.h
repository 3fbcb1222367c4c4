#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "raster/vector_array.h"

namespace candybar::m3g {

// Tests one ray against the triangles of one array, by the watertight method of Woop, Benthin and
// Wald. Space is sheared so that the ray becomes an axis. Triangles that share an edge then get the
// same number for it, with opposite signs, and no ray can slip between them.
class TriangleRay {
public:
  struct Crossing {
    double distance;     // In lengths of the direction. It may be negative.
    glm::dvec3 weights;  // Of the three corners.
    bool isClockwise;    // As the corners are seen along the ray.
  };

  TriangleRay(const glm::dvec3& origin, const glm::dvec3& direction,
              const raster::VectorArray& positions) {
    int z = 0;
    for (int axis = 1; axis < 3; ++axis) {
      if (std::abs(direction[axis]) > std::abs(direction[z])) z = axis;
    }
    const int x = (z + 1) % 3;
    const int y = (z + 2) % 3;
    components_ = {positions.component(x), positions.component(y), positions.component(z)};
    origin_ = {origin[x], origin[y], origin[z]};
    slope_ = glm::dvec2(direction[x], direction[y]) / direction[z];
    stepZ_ = direction[z];
  }

  std::optional<Crossing> cross(const std::uint16_t* corners) const {
    const glm::dvec3 a = sheared(corners[0]);
    const glm::dvec3 b = sheared(corners[1]);
    const glm::dvec3 c = sheared(corners[2]);
    const glm::dvec3 areas(b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x);
    // Most triangles are missed, in no pattern that a branch could be predicted by.
    const int rising = int{areas.x >= 0} + int{areas.y >= 0} + int{areas.z >= 0};
    const int falling = int{areas.x <= 0} + int{areas.y <= 0} + int{areas.z <= 0};
    if ((rising == 3) == (falling == 3)) return std::nullopt;
    const glm::dvec3 weights = areas / (areas.x + areas.y + areas.z);
    const double z = weights.x * a.z + weights.y * b.z + weights.z * c.z;
    return Crossing{z / stepZ_, weights, (rising == 3) == (stepZ_ > 0)};
  }

private:
  glm::dvec3 sheared(int vertex) const {
    const double z = components_[2][vertex] - origin_.z;
    return {components_[0][vertex] - origin_.x - slope_.x * z,
            components_[1][vertex] - origin_.y - slope_.y * z, z};
  }

  // The axes are turned so that the ray runs mostly along the third.
  std::array<const float*, 3> components_;
  glm::dvec3 origin_;
  glm::dvec2 slope_;
  double stepZ_;
};

}  // namespace candybar::m3g
