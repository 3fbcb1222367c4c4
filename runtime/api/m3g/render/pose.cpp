#include "m3g/render/pose.h"

#include <algorithm>
#include <cmath>

#include "m3g/appearance/texture2d.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/skinned_mesh.h"
#include "m3g/render/caches.h"

namespace candybar::m3g {
namespace {

constexpr std::uint64_t workPerMorphedVertex = 16;  // For the base and each target.
constexpr std::uint64_t workPerSkinnedVertex = 128;
constexpr std::uint64_t workPerSortedVertex = 2048;  // For a skin that is not cached.

glm::mat4 scaleAndBiasOf(const VertexBuffer::ScaledArray& array) {
  glm::mat4 matrix(array.scale);
  matrix[3] = glm::vec4(array.bias, 1);
  return matrix;
}

const raster::VectorArray& decoded(const VertexArray& source, int which) {
  return which == attribute::colors ? colorsOf(source) : vectorsOf(source);
}

Box boundsOfAll(const VertexArray& positions) {
  return boundsOf(positions, 0, positions.getVertexCount() - 1);
}

glm::vec4 defaultChannelsOf(const VertexBuffer& vertices) {
  const auto color = static_cast<Argb>(vertices.getDefaultColor());
  return {color & 0xff, color >> 8 & 0xff, color >> 16 & 0xff, color >> 24};
}

Argb morphedDefaultColor(const MorphingMesh& mesh) {
  const glm::vec4 base = defaultChannelsOf(*mesh.getVertexBuffer());
  glm::vec4 channels = base;
  for (std::size_t i = 0; i < mesh.targets().size(); ++i) {
    channels += mesh.weights()[i] * (defaultChannelsOf(*mesh.targets()[i]) - base);
  }
  Argb color = 0;
  for (int i = 0; i < 4; ++i) {
    if (channels[i] > 0) color |= std::lround(std::min(channels[i], 255.0F)) << 8 * i;
  }
  return color;
}

// The weighted sum of the targets' boxes and of the base's, which gets the rest of the weight.
Box morphedBounds(const MorphingMesh& mesh) {
  glm::vec3 centre(0);
  glm::vec3 reach(0);
  const auto add = [&](const VertexArray& positions, float weight) {
    const Box box = boundsOfAll(positions);
    centre += weight * box.centre();
    reach += std::abs(weight) * box.reach();
  };
  float rest = 1;
  for (std::size_t i = 0; i < mesh.targets().size(); ++i) {
    const VertexArray* positions = mesh.targets()[i]->positions().array.get();
    if (positions == nullptr || mesh.weights()[i] == 0) continue;
    add(*positions, mesh.weights()[i]);
    rest -= mesh.weights()[i];
  }
  add(*mesh.getVertexBuffer()->positions().array, rest);
  return Box::around(centre, reach);
}

}  // namespace

void Pose::set(const VertexBuffer& vertices) {
  vertices_ = &vertices;
  morphing_ = nullptr;
  skinned_ = nullptr;
  positionMatrix_ = scaleAndBiasOf(vertices.positions());
  defaultColor_ = static_cast<Argb>(vertices.getDefaultColor());
  arrays_.fill(nullptr);
}

void Pose::set(const Mesh& mesh) {
  set(*mesh.getVertexBuffer());
  if (mesh.kind() == Node::Kind::morphingMesh) setTargets(static_cast<const MorphingMesh&>(mesh));
  if (mesh.kind() == Node::Kind::skinnedMesh) setBones(static_cast<const SkinnedMesh&>(mesh));
}

void Pose::setTargets(const MorphingMesh& mesh) {
  budget_.spend(workPerPart * mesh.targets().size());
  morphing_ = &mesh;
  defaultColor_ = morphedDefaultColor(mesh);
  deformedBounds_ = morphedBounds(mesh);
}

// A skinned vertex lies between the places that its bones would each move it to. So the box around
// all that any bone does to the whole mesh holds it.
void Pose::setBones(const SkinnedMesh& mesh) {
  if (mesh.bones().empty()) return;
  skinned_ = &mesh;
  const Box atRest = boundsOfAll(*vertices_->positions().array).transformed(positionMatrix_);
  deformedBounds_ = atRest;
  bones_.clear();
  for (const SkinnedMesh::Bone& bone : mesh.bones()) {
    glm::mat4 matrix = bone.atRest;
    for (const Node* node = bone.node.get(); node != &mesh; node = node->getParent()) {
      matrix = node->composite() * matrix;
      budget_.spend(workPerPart);
    }
    bones_.push_back(matrix);
    deformedBounds_ = deformedBounds_.united(atRest.transformed(matrix));
  }
  bones_.emplace_back(1.0F);
  positionMatrix_ = glm::mat4(1);
}

Box Pose::bounds(const IndexBuffer& triangles) {
  if (morphing_ != nullptr || skinned_ != nullptr) return deformedBounds_;
  budget_.spend(triangles.highestIndex() - triangles.lowestIndex());
  return boundsOf(*vertices_->positions().array, triangles.lowestIndex(), triangles.highestIndex());
}

glm::mat4 Pose::texCoordMatrix(int unit, const Texture2D* texture) const {
  const glm::mat4 matrix = scaleAndBiasOf(vertices_->texCoords(unit));
  return texture != nullptr ? texture->composite() * matrix : matrix;
}

const raster::VectorArray* Pose::array(int which) {
  const VertexArray* source = attribute::arrayOf(*vertices_, which);
  if (arrays_[which] != nullptr || source == nullptr) return arrays_[which];
  const raster::VectorArray& base = decoded(*source, which);
  if (morphing_ != nullptr) return arrays_[which] = &morphed(base, which);
  if (skinned_ != nullptr && which <= attribute::normals) {
    return arrays_[which] = &skinned(base, which);
  }
  return arrays_[which] = &base;
}

const raster::VectorArray& Pose::morphed(const raster::VectorArray& base, int which) {
  targets_.clear();
  for (std::size_t i = 0; i < morphing_->targets().size(); ++i) {
    const VertexArray* source = attribute::arrayOf(*morphing_->targets()[i], which);
    const float weight = morphing_->weights()[i];
    if (source == nullptr || weight == 0) continue;
    if (!budget_.spend(workPerMorphedVertex * base.count())) break;
    targets_.push_back({&decoded(*source, which), weight});
  }
  budget_.spend(workPerMorphedVertex * base.count());
  raster::morph(base, targets_, deformed_[which]);
  return deformed_[which];
}

const raster::VectorArray& Pose::skinned(const raster::VectorArray& base, int which) {
  budget_.spend(workPerSkinnedVertex * base.count() + workPerPart * bones_.size());
  const glm::mat4 scaleAndBias = scaleAndBiasOf(vertices_->positions());
  boneMatrices_.clear();
  for (const glm::mat4& bone : bones_) {
    boneMatrices_.push_back(which == attribute::positions ? bone * scaleAndBias
                                                          : glm::mat4(raster::normalMatrix(bone)));
  }
  const raster::Skin& skin = skinOf(*skinned_, uncachedSkin_);
  if (&skin == &uncachedSkin_) budget_.spend(workPerSortedVertex * base.count());
  skin.apply(base, boneMatrices_, deformed_[which]);
  return deformed_[which];
}

}  // namespace candybar::m3g
