#include "mascot/drawing/geometry_stage.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace candybar::mascot {
namespace {

using raster::Mat3;
using raster::Vec3;

// The bits of EyeVertex::outside.
constexpr std::uint8_t beyondLeft = 1;
constexpr std::uint8_t beyondRight = 2;
constexpr std::uint8_t beyondTop = 4;
constexpr std::uint8_t beyondBottom = 8;
constexpr std::uint8_t beyondNear = 16;
constexpr std::uint8_t beyondFar = 32;
constexpr std::uint8_t beyondDepths = beyondNear | beyondFar;

// Models give a polygon one colour by putting all of its corners on one texel's edge. This keeps
// rounding from reaching the texel before it.
constexpr float texelBias = 1.0F / 256;

Vec3 columnOf(const AffineTrans& matrix, int column) {
  return {matrix.rows[0][column], matrix.rows[1][column], matrix.rows[2][column]};
}

Mat3 linearPartOf(const AffineTrans& matrix) {
  return Mat3(columnOf(matrix, 0), columnOf(matrix, 1), columnOf(matrix, 2)) * (1.0F / one);
}

Vec3 withLength(const Vec3& vector, float length) {
  const float present = std::sqrt(glm::dot(vector, vector));
  return present > 0 ? vector * (length / present) : Vec3(0);
}

// The planes that all of the corners lie beyond, and those that any does.
struct Outcodes {
  explicit Outcodes(std::span<const GeometryStage::Corner> corners) {
    for (const GeometryStage::Corner& corner : corners) {
      all &= corner.vertex->outside;
      any |= corner.vertex->outside;
    }
  }

  std::uint8_t all = 0xff;
  std::uint8_t any = 0;
};

// A shape that owns its vertices, so that it can be cut.
class Outline {
public:
  struct Node {
    EyeVertex vertex;
    float u = 0;
    float v = 0;
  };

  void add(const Node& node) { nodes_[count_++] = node; }
  std::span<Node> nodes() { return {nodes_.data(), count_}; }

  // The part whose depth, times `side`, is at least that of the plane.
  Outline cutAt(float plane, float side) const {
    const auto isKept = [&](const Node& node) {
      return (node.vertex.position.z - plane) * side >= 0;
    };
    Outline kept;
    for (std::size_t i = 0; i < count_; ++i) {
      const Node& from = nodes_[i];
      const Node& to = nodes_[(i + 1) % count_];
      if (isKept(from)) kept.add(from);
      const bool isLinesWayBack = count_ == 2 && i == 1;
      if (isKept(from) == isKept(to) || isLinesWayBack) continue;
      // Starting from the kept end gives neighbours the very same vertex.
      kept.add(isKept(from) ? crossing(from, to, plane) : crossing(to, from, plane));
    }
    return kept;
  }

private:
  static Node crossing(const Node& from, const Node& to, float plane) {
    const EyeVertex& a = from.vertex;
    const EyeVertex& b = to.vertex;
    const float share = (plane - a.position.z) / (b.position.z - a.position.z);
    const auto mix = [&](float start, float end) { return start + (end - start) * share; };
    return {{{mix(a.position.x, b.position.x), mix(a.position.y, b.position.y), plane},
             mix(a.light, b.light),
             mix(a.sphereS, b.sphereS),
             mix(a.sphereT, b.sphereT)},
            mix(from.u, to.u),
            mix(from.v, to.v)};
  }

  std::array<Node, DrawQueue::mostCorners> nodes_;
  std::size_t count_ = 0;
};

std::uint8_t levelOf(int value) {
  return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
}

}  // namespace

EyeTransform::EyeTransform(const Environment& environment, const AffineTrans& bone) {
  const Mat3 view = linearPartOf(environment.transform);
  linear_ = view * linearPartOf(bone);
  translation_ = view * columnOf(bone, 3) + columnOf(environment.transform, 3);
  if (!environment.lights) return;

  // It takes less to bring the light and the eye's axes to the model than each normal to the eye.
  const Light& light = environment.light;
  const Mat3 toModel = glm::transpose(linear_);
  const Vector3D direction = unit(light.direction);
  const Vec3 travel = Vec3(direction.x, direction.y, direction.z) * (1.0F / one);
  toLight_ = withLength(toModel * travel, -static_cast<float>(light.directIntensity) / one / one);
  toSphereS_ = withLength(toModel[0], 0.5F / one);
  toSphereT_ = withLength(toModel[1], 0.5F / one);
  ambient_ = static_cast<float>(light.ambientIntensity) / one;
}

void EyeTransform::illuminate(EyeVertex& vertex, const Vec3& normal) const {
  vertex.light = std::clamp(ambient_ + std::max(glm::dot(normal, toLight_), 0.0F), 0.0F, 1.0F);
  vertex.sphereS = 0.5F + glm::dot(normal, toSphereS_);
  vertex.sphereT = 0.5F + glm::dot(normal, toSphereT_);
}

GeometryStage::GeometryStage(DrawQueue& queue, const Environment& environment,
                             const Projection& projection, Size target)
    : queue_(queue),
      environment_(environment),
      projection_(projection),
      centerX_(static_cast<float>((environment.position + environment.layout.center).x)),
      centerY_(static_cast<float>((environment.position + environment.layout.center).y)),
      target_(target) {}

EyeVertex GeometryStage::project(const Vec3& position) const {
  EyeVertex vertex{position};
  float shrink = 1;
  if (projection_.perspective) {
    if (position.z < projection_.perspective->near) {
      vertex.outside = beyondNear;
      return vertex;
    }
    if (position.z > projection_.perspective->far) vertex.outside = beyondFar;
    shrink = 1 / position.z;
  }
  vertex.x = position.x * shrink * projection_.scaleX + centerX_;
  vertex.y = position.y * shrink * projection_.scaleY + centerY_;
  if (vertex.x < 0) vertex.outside |= beyondLeft;
  if (vertex.x > static_cast<float>(target_.width)) vertex.outside |= beyondRight;
  if (vertex.y < 0) vertex.outside |= beyondTop;
  if (vertex.y > static_cast<float>(target_.height)) vertex.outside |= beyondBottom;
  return vertex;
}

void GeometryStage::setMaterial(const Material& material, Texture* texture) {
  material_ = material;
  material_.isLit &= environment_.lights;
  material_.reflects &= material_.isLit && environment_.reflects;
  material_.hasColorKey &= texture != nullptr;
  if (!environment_.blends) material_.blend = Blend::replace;
  texture_ = texture;
  const Size size = texture != nullptr ? texture->size() : Size{};
  texelWidth_ = 1 / static_cast<float>(std::max(size.width, 1));
  texelHeight_ = 1 / static_cast<float>(std::max(size.height, 1));
  brush_.reset();
}

DrawQueue::BrushId GeometryStage::brush() {
  if (brush_) return *brush_;
  Brush made{texture_, material_.reflects ? environment_.sphereMap : nullptr, material_.blend,
             material_.hasColorKey};
  const Shading& shading = environment_.shading;
  if (material_.isLit && shading.type == Shading::TOON_SHADING) {
    made.isToon = true;
    made.toonThreshold = levelOf(shading.toonThreshold);
    made.toonHigh = levelOf(shading.toonHigh);
    made.toonLow = levelOf(shading.toonLow);
  }
  return brush_.emplace(queue_.addBrush(made));
}

Argb GeometryStage::shaded(Argb color, float light) const {
  if (!material_.isLit) return color | alphaMask;
  const auto level = static_cast<Argb>(light * 256);
  if (environment_.shading.type == Shading::TOON_SHADING) {
    return std::min(level, 255U) << 24 | (color & ~alphaMask);
  }
  return alphaMask | ((color & 0xff00ff) * level >> 8 & 0xff00ff) |
         ((color & 0xff00) * level >> 8 & 0xff00);
}

int GeometryStage::depthOf(std::span<const Corner> corners) const {
  float depth = corners[0].vertex->position.z;
  for (const Corner& corner : corners.subspan(1)) {
    const float z = corner.vertex->position.z;
    switch (material_.sortBy) {
      case SortBy::average: depth += z; break;
      case SortBy::nearest: depth = std::min(depth, z); break;
      case SortBy::farthest: depth = std::max(depth, z); break;
    }
  }
  if (material_.sortBy == SortBy::average) depth /= static_cast<float>(corners.size());
  constexpr float most = 1 << 30;
  return static_cast<int>(std::clamp(depth, -most, most));
}

// The front is the side from which the corners run clockwise.
bool GeometryStage::isCulled(const Corner& a, const Corner& b, const Corner& c) const {
  if (material_.isDoubleSided) return false;
  const EyeVertex& from = *a.vertex;
  return (b.vertex->x - from.x) * (c.vertex->y - from.y) <=
         (b.vertex->y - from.y) * (c.vertex->x - from.x);
}

void GeometryStage::enqueue(std::span<const Corner> corners, Argb color, int depth) {
  std::array<ScreenVertex, DrawQueue::mostCorners> vertices;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const EyeVertex& vertex = *corners[i].vertex;
    vertices[i] = {vertex.x,
                   vertex.y,
                   shaded(color, vertex.light),
                   (corners[i].u + texelBias) * texelWidth_,
                   (corners[i].v + texelBias) * texelHeight_,
                   vertex.sphereS,
                   vertex.sphereT};
    if (corners.size() > 2) continue;
    // A point, or a line's end, is the pixel that it falls in.
    vertices[i].x = std::floor(vertex.x) + 0.5F;
    vertices[i].y = std::floor(vertex.y) + 0.5F;
  }
  queue_.add(std::span(vertices).first(corners.size()), depth, brush());
}

// For a line or a triangle that crosses the near or the far plane.
void GeometryStage::addClipped(std::span<const Corner> corners, Argb color, int depth) {
  if (!projection_.perspective) return;
  Outline outline;
  for (const Corner& corner : corners) outline.add({*corner.vertex, corner.u, corner.v});
  outline = outline.cutAt(projection_.perspective->near, 1).cutAt(projection_.perspective->far, -1);

  std::array<Corner, DrawQueue::mostCorners> storage;
  std::size_t count = 0;
  for (Outline::Node& node : outline.nodes()) {
    const EyeVertex projected = project(node.vertex.position);
    node.vertex.x = projected.x;
    node.vertex.y = projected.y;
    node.vertex.outside = projected.outside;
    storage[count++] = {&node.vertex, node.u, node.v};
  }
  const auto kept = std::span(storage).first(count);
  if (count < corners.size() || Outcodes(kept).all != 0) return;
  bool shows = count == 2;
  for (std::size_t i = 2; i < count; ++i) shows |= !isCulled(kept[0], kept[i - 1], kept[i]);
  if (shows) enqueue(kept, color, depth);
}

void GeometryStage::addTriangle(const std::array<Corner, 3>& corners, Argb color, int depth) {
  if ((Outcodes(corners).any & beyondDepths) != 0) return addClipped(corners, color, depth);
  if (!isCulled(corners[0], corners[1], corners[2])) enqueue(corners, color, depth);
}

void GeometryStage::addShape(std::span<const Corner> corners, Argb color) {
  const Outcodes outcodes(corners);
  if (outcodes.all != 0) return;
  const bool isWhole = (outcodes.any & beyondDepths) == 0;
  if (corners.size() < 4) {
    if (!isWhole) return addClipped(corners, color, depthOf(corners));
    if (corners.size() == 3 && isCulled(corners[0], corners[1], corners[2])) return;
    return enqueue(corners, color, depthOf(corners));
  }

  // The engine splits a quad between its second and fourth corners.
  const std::array fan{corners[1], corners[2], corners[3], corners[0]};
  if (isWhole) {
    const bool isFirstCulled = isCulled(fan[0], fan[1], fan[2]);
    if (isFirstCulled == isCulled(fan[0], fan[2], fan[3])) {
      if (!isFirstCulled) enqueue(fan, color, depthOf(corners));
      return;
    }
  }
  const int depth = depthOf(corners);
  addTriangle({fan[0], fan[1], fan[2]}, color, depth);
  addTriangle({fan[0], fan[2], fan[3]}, color, depth);
}

void GeometryStage::addSprite(const EyeVertex& center, const Sprite& sprite) {
  if ((center.outside & beyondDepths) != 0) return;
  if (sprite.size.width <= 0 || sprite.size.height <= 0) return;
  float scaleX = sprite.isSizedInPixels ? 1 : projection_.scaleX;
  float scaleY = sprite.isSizedInPixels ? 1 : projection_.scaleY;
  if (projection_.perspective) {
    // A size in pixels is the one at the near plane.
    const float near = projection_.perspective->near;
    const float shrink =
        (sprite.isSizedInPixels ? near : 1) / (sprite.keepsItsSize ? near : center.position.z);
    scaleX *= shrink;
    scaleY *= shrink;
  }

  const float cos = static_cast<float>(cosine(sprite.angle)) / one;
  const float sin = static_cast<float>(sine(sprite.angle)) / one;
  std::array<EyeVertex, 4> vertices;
  std::array<Corner, 4> corners;
  for (int i = 0; i < 4; ++i) {
    const bool isRight = i == 1 || i == 2;
    const bool isBottom = i >= 2;
    const float across = static_cast<float>(sprite.size.width) * (isRight ? 0.5F : -0.5F);
    const float down = static_cast<float>(sprite.size.height) * (isBottom ? 0.5F : -0.5F);
    vertices[i] = center;
    vertices[i].x += (across * cos - down * sin) * scaleX;
    vertices[i].y += (across * sin + down * cos) * scaleY;
    corners[i] = {&vertices[i],
                  static_cast<float>(isRight ? sprite.bottomRight.x : sprite.topLeft.x),
                  static_cast<float>(isBottom ? sprite.bottomRight.y : sprite.topLeft.y)};
  }
  enqueue(corners, ~Argb{0}, depthOf(std::span(corners).first(1)));
}

}  // namespace candybar::mascot
