#pragma once

#include "m3g/nodes/mesh.h"

namespace candybar::m3g {

// A mesh whose vertices are a weighted blend of its base and its targets. Whether those fit one
// another is checked when it is drawn or picked.
class MorphingMesh final : public Mesh {
public:
  static constexpr ClassInfo info{"MorphingMesh", &Mesh::info};

  using Targets = std::span<VertexBuffer* const>;

  static Ref<MorphingMesh> create(VertexBuffer& base, Targets targets, IndexBuffers submeshes,
                                  Appearances appearances);
  static Ref<MorphingMesh> createSingle(VertexBuffer& base, Targets targets, IndexBuffer& submesh,
                                        Appearance* appearance);

  int getMorphTargetCount() const { return static_cast<int>(targets_.size()); }
  VertexBuffer* getMorphTarget(int index) const;
  void setWeights(std::span<const float> weights);
  void getWeights(std::span<float> weights) const;

  // There is one weight for each target.
  std::span<const Ref<VertexBuffer>> targets() const { return targets_; }
  std::span<const float> weights() const { return weights_; }
  std::span<float> weights() { return weights_; }

private:
  MorphingMesh(VertexBuffer& base, Targets targets, IndexBuffers submeshes,
               Appearances appearances);
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

  HeapVector<Ref<VertexBuffer>> targets_;
  HeapVector<float> weights_;
};

}  // namespace candybar::m3g
