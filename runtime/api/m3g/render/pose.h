#pragma once

#include <array>
#include <vector>

#include "graphics/pixels.h"
#include "m3g/render/attributes.h"
#include "m3g/render/box.h"
#include "m3g/render/work_budget.h"
#include "raster/deform.h"

namespace candybar::m3g {

class IndexBuffer;
class Mesh;
class MorphingMesh;
class SkinnedMesh;
class Texture2D;

// One mesh's vertices as they stand now, after morphing or skinning. Rendering and picking both see
// a mesh through this. An array is worked out when it is first asked for, so a mesh whose bounds
// rule it out costs little.
class Pose {
public:
  explicit Pose(WorkBudget& budget) : budget_(budget) {}

  // What is set must have passed checkMesh or checkSubmesh, and must not change while it is used.
  void set(const VertexBuffer& vertices);
  void set(const Mesh& mesh);

  // From `positions` and `bounds` to the mesh's coordinates.
  const glm::mat4& positionMatrix() const { return positionMatrix_; }
  Box bounds(const IndexBuffer& triangles);

  // From `texCoords` to the texture's coordinates. The texture may be null.
  glm::mat4 texCoordMatrix(int unit, const Texture2D* texture) const;

  // Each of these but the first is null if the mesh lacks it.
  const raster::VectorArray& positions() { return *array(attribute::positions); }
  const raster::VectorArray* normals() { return array(attribute::normals); }
  const raster::VectorArray* colors() { return array(attribute::colors); }
  const raster::VectorArray* texCoords(int unit) { return array(attribute::firstTexCoords + unit); }
  Argb defaultColor() const { return defaultColor_; }

private:
  void setTargets(const MorphingMesh& mesh);
  void setBones(const SkinnedMesh& mesh);
  const raster::VectorArray* array(int which);
  const raster::VectorArray& morphed(const raster::VectorArray& base, int which);
  const raster::VectorArray& skinned(const raster::VectorArray& base, int which);

  WorkBudget& budget_;
  const VertexBuffer* vertices_ = nullptr;
  const MorphingMesh* morphing_ = nullptr;  // At most one of these two is set.
  const SkinnedMesh* skinned_ = nullptr;

  glm::mat4 positionMatrix_{1.0F};
  Argb defaultColor_ = 0;
  Box deformedBounds_;
  std::array<const raster::VectorArray*, attribute::count> arrays_{};  // Null until asked for.

  // Kept between meshes only for their memory.
  std::array<raster::VectorArray, attribute::count> deformed_;
  std::vector<raster::MorphTarget> targets_;
  std::vector<glm::mat4> bones_;  // From the mesh at rest to the mesh as it is posed.
  std::vector<glm::mat4> boneMatrices_;
  raster::Skin uncachedSkin_;
};

}  // namespace candybar::m3g
