#include "m3g/nodes/morphing_mesh.h"

#include <algorithm>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<MorphingMesh> MorphingMesh::create(VertexBuffer& base, Targets targets, IndexBuffers submeshes,
                                       Appearances appearances) {
  return new MorphingMesh(base, targets, submeshes, appearances);
}

Ref<MorphingMesh> MorphingMesh::createSingle(VertexBuffer& base, Targets targets,
                                             IndexBuffer& submesh, Appearance* appearance) {
  return create(base, targets, std::array{&submesh}, std::array{appearance});
}

MorphingMesh::MorphingMesh(VertexBuffer& base, Targets targets, IndexBuffers submeshes,
                           Appearances appearances)
    : Mesh(info, Kind::morphingMesh, base, submeshes, appearances),
      targets_(targets.begin(), targets.end(), heap()),
      weights_(targets.size(), heap()) {
  if (targets.empty()) throw IllegalArgumentException("a morphing mesh needs a target");
  if (std::ranges::count(targets, nullptr) > 0) throw NullPointerException("a target is null");
}

Ref<Object3D> MorphingMesh::copy() const {
  return new MorphingMesh(*this);
}

VertexBuffer* MorphingMesh::getMorphTarget(int index) const {
  checkIndex("morph target", index, targets_.size());
  return targets_[index].get();
}

void MorphingMesh::setWeights(std::span<const float> weights) {
  checkLength("the array of weights", weights.size(), weights_.size());
  heap().noteWork(weights_.size() * sizeof(float));
  std::ranges::copy(weights.first(weights_.size()), weights_.begin());
}

void MorphingMesh::getWeights(std::span<float> weights) const {
  checkLength("the array of weights", weights.size(), weights_.size());
  heap().noteWork(weights_.size() * sizeof(float));
  std::ranges::copy(weights_, weights.begin());
}

void MorphingMesh::listReferences(std::vector<Object3D*>& references) const {
  Mesh::listReferences(references);
  for (const Ref<VertexBuffer>& target : targets_) references.push_back(target.get());
}

void MorphingMesh::listFields(Fields& fields) {
  Mesh::listFields(fields);
  fields.notNull("targets", targets_);
  fields("weights", weights_);
  fields.require(!targets_.empty() && weights_.size() == targets_.size(),
                 "a morphing mesh's weights do not fit its targets");
}

}  // namespace candybar::m3g
