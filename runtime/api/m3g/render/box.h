#pragma once

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace candybar::m3g {

// A box along the axes, which bounds some vertices. One with a NaN is never found to be missed.
struct Box {
  glm::vec3 least{0.0F};
  glm::vec3 most{0.0F};

  static Box around(const glm::vec3& centre, const glm::vec3& reach) {
    return {centre - reach, centre + reach};
  }

  glm::vec3 centre() const { return (least + most) * 0.5F; }
  glm::vec3 reach() const { return (most - least) * 0.5F; }

  Box united(const Box& other) const {
    return {glm::min(least, other.least), glm::max(most, other.most)};
  }

  // The matrix's bottom row is ignored.
  Box transformed(const glm::mat4& matrix) const;

  // Whether it lies wholly beyond one of the six planes of clip space.
  bool isOutsideView(const glm::mat4& toClipSpace) const;

  // Whether no point of the ray, from its origin up to `length` directions on, lies in it.
  bool isMissedBy(const glm::dvec3& origin, const glm::dvec3& direction, double length) const;
};

}  // namespace candybar::m3g
