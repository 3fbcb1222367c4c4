#include "m3g/render/picking.h"

#include <algorithm>
#include <cstdlib>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <limits>
#include <optional>

#include "base/exceptions.h"
#include "m3g/appearance/appearance.h"
#include "m3g/appearance/image2d.h"
#include "m3g/matrices.h"
#include "m3g/nodes/camera.h"
#include "m3g/nodes/group.h"
#include "m3g/nodes/mesh.h"
#include "m3g/nodes/sprite3d.h"
#include "m3g/render/draw_states.h"
#include "m3g/render/mesh_checks.h"
#include "m3g/render/pose.h"
#include "m3g/render/ray_intersection.h"
#include "m3g/render/sprite_place.h"
#include "m3g/render/triangle_ray.h"

namespace candybar::m3g {
namespace {

using Ray = RayIntersection::Ray;

constexpr std::uint64_t workPerTestedTriangle = 256;

// What it takes to meet sprites.
struct CameraRay {
  glm::mat4 groupToCamera;
  glm::mat4 projection;
  glm::vec2 point;  // In normalised device coordinates.
  Ray ray;          // In the camera's coordinates.
};

struct TriangleHit {
  int submesh;
  const std::uint16_t* corners;
  glm::dvec3 weights;
};

glm::vec3 interpolate(const raster::VectorArray& array, const TriangleHit& hit) {
  glm::vec3 result(0);
  for (int axis = 0; axis < std::min(array.components(), 3); ++axis) {
    const float* values = array.component(axis);
    const glm::dvec3 corners(values[hit.corners[0]], values[hit.corners[1]],
                             values[hit.corners[2]]);
    result[axis] = static_cast<float>(glm::dot(corners, hit.weights));
  }
  return result;
}

// `across` and `down` run from 0 to 1 over the sprite as it is seen.
bool passesAlphaTest(const Sprite3D& sprite, float across, float down) {
  const auto offsetOf = [](float share, int signedLength) {
    const int length = std::abs(signedLength);
    const int offset = std::min(static_cast<int>(share * static_cast<float>(length)), length - 1);
    return signedLength < 0 ? length - 1 - offset : offset;
  };
  const Rect crop = sprite.crop();
  const Image2D& image = *sprite.getImage();
  const Point texel =
      crop.origin() + Point{offsetOf(across, crop.width), offsetOf(down, crop.height)};
  if (unflippedCropOf(sprite).empty() || !Rect::of(image.size()).contains(texel)) return false;
  const Argb color = image.pixels()[texel.y * image.getWidth() + texel.x];
  return color >> 24 >= alphaThresholdOf(*sprite.getAppearance());
}

// One pick: it walks a group's tree, and keeps the nearest hit.
class Picker {
public:
  Picker(Heap& heap, int scope, const Ray& ray, const CameraRay* camera)
      : budget_(heap), scope_(scope), ray_(ray), camera_(camera) {}

  bool pick(Group& group, RayIntersection* intersection) {
    if (group.isPickingEnabled()) testTree(group, glm::mat4(1));
    if (nearest_ != nullptr && intersection != nullptr) intersection->set(*nearest_, ray_, hit_);
    return nearest_ != nullptr;
  }

private:
  void testTree(Node& node, const glm::mat4& toGroup);
  void testMesh(Mesh& mesh, const glm::mat4& toGroup);
  void testSprite(Sprite3D& sprite, const glm::mat4& toGroup);
  void noteHit(Mesh& mesh, const TriangleHit& hit);

  // False for NaN.
  bool isNearest(double distance) const { return distance > 0 && distance < distance_; }

  WorkBudget budget_;
  Pose pose_{budget_};
  int scope_;
  Ray ray_;
  const CameraRay* camera_;

  double distance_ = std::numeric_limits<float>::max();
  Node* nearest_ = nullptr;
  RayIntersection::Hit hit_;
};

void Picker::testTree(Node& node, const glm::mat4& toGroup) {
  if ((node.getScope() & scope_) != 0) {
    if (auto* mesh = node.as<Mesh>()) testMesh(*mesh, toGroup);
    if (node.kind() == Node::Kind::sprite) testSprite(static_cast<Sprite3D&>(node), toGroup);
  }
  for (const Ref<Node>& child : node.children()) {
    if (!budget_.spend(workPerPart)) return;
    if (child->isPickingEnabled()) testTree(*child, toGroup * child->composite());
  }
}

// The ray is taken into the coordinates of the positions, which leaves distances along it as they
// are. A side is judged in the mesh's own coordinates, as on phones, so mirroring the node does not
// swap front and back. A mesh that is squashed flat is never hit.
void Picker::testMesh(Mesh& mesh, const glm::mat4& toGroup) {
  checkMesh(mesh, budget_);
  const auto isUsed = [](const Mesh::Submesh& submesh) { return submesh.appearance != nullptr; };
  if (std::ranges::none_of(mesh.submeshes(), isUsed)) return;
  pose_.set(mesh);
  const glm::dmat4 outwards = glm::dmat4(toGroup) * glm::dmat4(pose_.positionMatrix());
  if (glm::determinant(glm::dmat3(outwards)) == 0) return;
  const glm::dmat3 inwards = glm::inverse(glm::dmat3(outwards));
  const glm::dvec3 origin = inwards * (glm::dvec3(ray_.origin) - glm::dvec3(outwards[3]));
  const glm::dvec3 direction = inwards * glm::dvec3(ray_.direction);
  const bool hasNegativeScale = pose_.positionMatrix()[0][0] < 0;

  std::optional<TriangleHit> nearest;
  for (int submesh = 0; submesh < mesh.getSubmeshCount(); ++submesh) {
    const auto& [triangles, appearance] = mesh.submeshes()[submesh];
    if (budget_.isSpent()) break;
    if (!appearance || pose_.bounds(*triangles).isMissedBy(origin, direction, distance_)) continue;
    const std::span<const std::uint16_t> indices = triangles->indices();
    budget_.spend(workPerTestedTriangle * (indices.size() / 3));
    const TriangleRay ray(origin, direction, pose_.positions());
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      const std::optional<TriangleRay::Crossing> crossing = ray.cross(&indices[i]);
      if (!crossing || !isNearest(crossing->distance)) continue;
      using enum raster::Winding;
      const auto seen = crossing->isClockwise != hasNegativeScale ? clockwise : counterClockwise;
      if (isCulled(*appearance, seen)) continue;
      distance_ = crossing->distance;
      nearest = {submesh, &indices[i], crossing->weights};
    }
  }
  if (nearest) noteHit(mesh, *nearest);
}

void Picker::noteHit(Mesh& mesh, const TriangleHit& hit) {
  nearest_ = &mesh;
  hit_ = {.submesh = hit.submesh, .distance = static_cast<float>(distance_)};
  if (const raster::VectorArray* normals = pose_.normals()) {
    const glm::vec3 normal = interpolate(*normals, hit);
    if (const float length = glm::length(normal); length > 0) hit_.normal = normal / length;
  }
  const Appearance& appearance = *mesh.submeshes()[hit.submesh].appearance;
  for (int unit = 0; unit < limits::textureUnits; ++unit) {
    const raster::VectorArray* texCoords = pose_.texCoords(unit);
    if (texCoords == nullptr) continue;
    const glm::vec4 point = pose_.texCoordMatrix(unit, appearance.textures()[unit].get()) *
                            glm::vec4(interpolate(*texCoords, hit), 1);
    hit_.texCoords[unit] = glm::vec2(point) / point.w;
  }
}

void Picker::testSprite(Sprite3D& sprite, const glm::mat4& toGroup) {
  if (camera_ == nullptr || !sprite.isScaled() || sprite.getAppearance() == nullptr) return;
  const std::optional<SpritePlace> place =
      placeSprite(camera_->groupToCamera * toGroup, camera_->projection);
  if (!place) return;
  const float distance = (place->cameraZ - camera_->ray.origin.z) / camera_->ray.direction.z;
  const glm::vec2 offset = (camera_->point - glm::vec2(place->centre)) / place->size;
  const glm::vec2 point(0.5F + offset.x, 0.5F - offset.y);
  const bool isInside = point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1;
  if (!isInside || !isNearest(distance) || !passesAlphaTest(sprite, point.x, point.y)) return;
  distance_ = distance;
  nearest_ = &sprite;
  hit_ = {.distance = distance};
  hit_.texCoords[0] = point;
}

}  // namespace

bool pickAlongRay(Group& group, int scope, float ox, float oy, float oz, float dx, float dy,
                  float dz, RayIntersection* intersection) {
  if (dx == 0 && dy == 0 && dz == 0) throw IllegalArgumentException("the ray has no direction");
  const Ray ray{{ox, oy, oz}, {dx, dy, dz}};
  return Picker(group.heap(), scope, ray, nullptr).pick(group, intersection);
}

bool pickThroughCamera(Group& group, int scope, float x, float y, const Camera& camera,
                       RayIntersection* intersection) {
  const std::optional<glm::mat4> cameraToGroup = camera.transformTo(group);
  if (!cameraToGroup) {
    throw IllegalStateException(
        "the camera is not in the group's scene graph: add it with addChild");
  }
  const std::optional<glm::mat4> projection = camera.projection();
  if (!projection) throw ArithmeticException("the camera's near and far planes are the same");
  const glm::mat4 unprojection = inverseOf(*projection);

  const glm::vec2 point(2 * x - 1, 1 - 2 * y);
  const auto unproject = [&](float z) {
    const glm::vec4 end = unprojection * glm::vec4(point, z, 1);
    return glm::vec3(end) / end.w;
  };
  const Ray seen{unproject(-1), unproject(1) - unproject(-1)};
  const CameraRay cameraRay{inverseOf(*cameraToGroup), *projection, point, seen};
  const Ray ray{glm::vec3(*cameraToGroup * glm::vec4(seen.origin, 1)),
                glm::vec3(*cameraToGroup * glm::vec4(seen.direction, 0))};
  return Picker(group.heap(), scope, ray, &cameraRay).pick(group, intersection);
}

}  // namespace candybar::m3g
