#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "mascot/drawing/draw_queue.h"
#include "mascot/environment.h"
#include "raster/math.h"

namespace candybar::mascot {

// A vertex in the eye's coordinates.
struct EyeVertex {
  raster::Vec3 position{0};
  float light = 1;
  float sphereS = 0;
  float sphereT = 0;

  // These follow from the position.
  float x = 0;
  float y = 0;
  std::uint8_t outside = 0;  // A bit for each plane that it lies beyond.
};

// Takes a model's vertices and normals to the eye's coordinates, and lights them.
class EyeTransform {
public:
  // `bone` goes from the vertices' coordinates to the model's.
  explicit EyeTransform(const Environment& environment,
                        const AffineTrans& bone = AffineTrans::identity());

  raster::Vec3 apply(const raster::Vec3& point) const { return linear_ * point + translation_; }

  // A normal has a length of 4096.
  void illuminate(EyeVertex& vertex, const raster::Vec3& normal) const;

private:
  raster::Mat3 linear_{1};
  raster::Vec3 translation_{0};

  // What a normal is multiplied by to give the direct light, and a place in the sphere map.
  raster::Vec3 toLight_{0};
  raster::Vec3 toSphereS_{0};
  raster::Vec3 toSphereT_{0};
  float ambient_ = 0;
};

// Projects, culls and clips shapes, and queues what is left of them. The engine maps textures
// without perspective, so polygons are cut at the near and far planes here, and are flat from then.
class GeometryStage {
public:
  struct Corner {
    const EyeVertex* vertex = nullptr;
    float u = 0;  // In texels.
    float v = 0;
  };

  struct Sprite {
    Size size;
    int angle = 0;
    Point topLeft;  // In the texture.
    Point bottomRight;
    bool isSizedInPixels = false;
    bool keepsItsSize = false;  // It is as large as at the near plane, however far away it is.
  };

  GeometryStage(DrawQueue& queue, const Environment& environment, const Projection& projection,
                Size target);

  const Environment& environment() const { return environment_; }

  EyeVertex project(const raster::Vec3& position) const;

  // For the shapes that follow. The texture may be null.
  void setMaterial(const Material& material, Texture* texture);

  // A point, a line, a triangle or a quad. A texture's polygons should be white.
  void addShape(std::span<const Corner> corners, Argb color);

  void addSprite(const EyeVertex& center, const Sprite& sprite);

private:
  int depthOf(std::span<const Corner> corners) const;
  void addTriangle(const std::array<Corner, 3>& corners, Argb color, int depth);
  void addClipped(std::span<const Corner> corners, Argb color, int depth);
  void enqueue(std::span<const Corner> corners, Argb color, int depth);
  bool isCulled(const Corner& a, const Corner& b, const Corner& c) const;
  Argb shaded(Argb color, float light) const;
  DrawQueue::BrushId brush();

  DrawQueue& queue_;
  const Environment& environment_;
  const Projection projection_;
  const float centerX_;
  const float centerY_;
  const Size target_;

  Material material_;  // Without what the environment has turned off.
  Texture* texture_ = nullptr;
  float texelWidth_ = 0;
  float texelHeight_ = 0;
  std::optional<DrawQueue::BrushId> brush_;  // It is added with the first shape that shows.
};

}  // namespace candybar::mascot
