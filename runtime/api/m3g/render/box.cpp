#include "m3g/render/box.h"

#include <algorithm>
#include <cmath>

namespace candybar::m3g {
namespace {

// The box and its vertices are rounded differently, so each test leaves this much to spare.
constexpr float slack = 0x1p-16F;

}  // namespace

Box Box::transformed(const glm::mat4& matrix) const {
  const glm::vec3 old = reach();
  const glm::vec4 grown =
      glm::abs(matrix[0]) * old.x + glm::abs(matrix[1]) * old.y + glm::abs(matrix[2]) * old.z;
  return around(glm::vec3(matrix * glm::vec4(centre(), 1)), glm::vec3(grown));
}

bool Box::isOutsideView(const glm::mat4& toClipSpace) const {
  const glm::vec4 middle = toClipSpace * glm::vec4(centre(), 1);
  const glm::vec3 half = reach();
  for (const float side : {-1.0F, 1.0F}) {
    // How far a vector leads inside the three planes on this side.
    const auto inwards = [side](const glm::vec4& vector) {
      return vector.w * (1 + slack) + side * glm::vec3(vector);
    };
    glm::vec3 innermost = inwards(middle);
    for (int axis = 0; axis < 3; ++axis) {
      innermost += glm::abs(inwards(toClipSpace[axis])) * half[axis];
    }
    if (innermost.x < 0 || innermost.y < 0 || innermost.z < 0) return true;
  }
  return false;
}

bool Box::isMissedBy(const glm::dvec3& origin, const glm::dvec3& direction, double length) const {
  double entry = 0;
  double exit = length;
  for (int axis = 0; axis < 3; ++axis) {
    const double margin = slack * (std::abs(least[axis]) + std::abs(most[axis]) + 1);
    const double low = least[axis] - margin - origin[axis];
    const double high = most[axis] + margin - origin[axis];
    if (direction[axis] == 0) {
      if (low > 0 || high < 0) return true;
      continue;
    }
    const bool rises = direction[axis] > 0;
    entry = std::max(entry, (rises ? low : high) / direction[axis]);
    exit = std::min(exit, (rises ? high : low) / direction[axis]);
  }
  return entry > exit;
}

}  // namespace candybar::m3g
