#include "m3g/render/sprite_place.h"

#include <cstdlib>
#include <glm/geometric.hpp>

#include "m3g/nodes/sprite3d.h"

namespace candybar::m3g {
namespace {

glm::vec3 dividedByW(const glm::vec4& point) {
  return glm::vec3(point) / point.w;
}

}  // namespace

// The sprite's own X and Y axes keep their lengths, but are laid along those of the camera.
std::optional<SpritePlace> placeSprite(const glm::mat4& modelView, const glm::mat4& projection) {
  const glm::vec4 origin = modelView[3];
  const glm::vec4 projected = projection * origin;
  if (!(projected.w > 0)) return std::nullopt;
  const glm::vec3 centre = dividedByW(projected);
  const auto sideAlong = [&](int axis) {
    glm::vec4 end = origin;
    end[axis] += glm::distance(dividedByW(origin + modelView[axis]), dividedByW(origin));
    return glm::distance(dividedByW(projection * end), centre);
  };
  return SpritePlace{centre, {sideAlong(0), sideAlong(1)}, origin.z};
}

Rect unflippedCropOf(const Sprite3D& sprite) {
  const auto [x, y, width, height] = sprite.crop();
  return {x, y, std::abs(width), std::abs(height)};
}

}  // namespace candybar::m3g
