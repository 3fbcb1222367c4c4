#pragma once

#include <array>

#include "base/limits.h"
#include "m3g/nodes/group.h"
#include "m3g/nodes/mesh.h"

namespace candybar::m3g {

// A mesh whose vertices follow the nodes of its skeleton.
class SkinnedMesh final : public Mesh {
public:
  static constexpr ClassInfo info{"SkinnedMesh", &Mesh::info};

  struct Bone {
    void listFields(Fields& fields);

    Ref<Node> node;          // Always within the skeleton.
    glm::mat4 atRest{1.0F};  // From the mesh's coordinates to the bone's.
  };

  // The heaviest bones of one vertex, heaviest first. The weights add up to 1, and those of unused
  // places are 0. If the first is 0, the vertex has no bone and stays with the mesh.
  struct Influences {
    void add(std::uint16_t bone, float weight);

    std::array<float, limits::bonesPerVertex> weights{};
    std::array<std::uint16_t, limits::bonesPerVertex> bones{};  // Places in bones().
    float total = 0;  // Of the weights as they were given.
  };

  static Ref<SkinnedMesh> create(VertexBuffer& vertices, IndexBuffers submeshes,
                                 Appearances appearances, Group& skeleton);
  static Ref<SkinnedMesh> createSingle(VertexBuffer& vertices, IndexBuffer& submesh,
                                       Appearance* appearance, Group& skeleton);

  Group* getSkeleton() const { return static_cast<Group*>(skeleton_.get()); }
  void addTransform(Node& bone, int weight, int firstVertex, int numVertices);
  void getBoneTransform(const Node& bone, Transform& transform) const;
  int getBoneVertices(const Node& bone, std::optional<std::span<std::int32_t>> indices,
                      std::optional<std::span<float>> weights) const;

  std::span<const Ref<Node>> children() const override { return {&skeleton_, 1}; }
  std::span<const Bone> bones() const { return bones_; }

  // By vertex, up to the last that has a bone. That may be beyond the end of the vertex buffer.
  std::span<const Influences> influences() const { return influences_; }

  const DrawCache& drawCache() const { return cache_; }

private:
  SkinnedMesh(VertexBuffer& vertices, IndexBuffers submeshes, Appearances appearances,
              Group& skeleton);
  SkinnedMesh(const SkinnedMesh& original);
  ~SkinnedMesh() override;
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listInfluences(Fields& fields);
  void listReferences(std::vector<Object3D*>& references) const override;
  void redirect(const CopyOf& copyOf) override;

  void setSkeleton(Group& skeleton);
  std::size_t indexOf(const Node& bone) const;

  Ref<Node> skeleton_;  // A Group.
  HeapVector<Bone> bones_;
  HeapVector<Influences> influences_;
  DrawCache cache_;
};

}  // namespace candybar::m3g
