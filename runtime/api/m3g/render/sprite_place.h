#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "base/geometry.h"

namespace candybar::m3g {

class Sprite3D;

// Where a camera sees a sprite, in normalised device coordinates.
struct SpritePlace {
  glm::vec3 centre;
  glm::vec2 size;  // If it is scaled.
  float cameraZ;
};

// Empty if the sprite is behind the camera.
std::optional<SpritePlace> placeSprite(const glm::mat4& modelView, const glm::mat4& projection);

// Its crop rectangle, whose sides are no longer negative where the image is flipped.
Rect unflippedCropOf(const Sprite3D& sprite);

}  // namespace candybar::m3g
