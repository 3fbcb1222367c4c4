#pragma once

#include "m3g/appearance/appearance.h"
#include "m3g/geometry/index_buffer.h"
#include "m3g/geometry/vertex_buffer.h"
#include "m3g/nodes/node.h"

namespace candybar::m3g {

// Vertices, and one or more submeshes that join them into triangles.
class Mesh : public Node {
public:
  static constexpr ClassInfo info{"Mesh", &Node::info};

  struct Submesh {
    void listFields(Fields& fields);

    Ref<IndexBuffer> triangles;
    Ref<Appearance> appearance;  // If it is null, the submesh is neither drawn nor picked.
  };

  // The arrays that the constructors take. Their elements may be null.
  using IndexBuffers = std::span<IndexBuffer* const>;
  using Appearances = std::optional<std::span<Appearance* const>>;

  static Ref<Mesh> create(VertexBuffer& vertices, IndexBuffers submeshes, Appearances appearances);
  static Ref<Mesh> createSingle(VertexBuffer& vertices, IndexBuffer& submesh,
                                Appearance* appearance);

  VertexBuffer* getVertexBuffer() const { return vertices_.get(); }
  int getSubmeshCount() const { return static_cast<int>(submeshes_.size()); }
  IndexBuffer* getIndexBuffer(int index) const;
  Appearance* getAppearance(int index) const;
  void setAppearance(int index, Appearance* appearance);

  std::span<const Submesh> submeshes() const { return submeshes_; }

protected:
  Mesh(const ClassInfo& classInfo, Kind kind, VertexBuffer& vertices, IndexBuffers submeshes,
       Appearances appearances);
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

private:
  Ref<Object3D> copy() const override;

  Ref<VertexBuffer> vertices_;
  HeapVector<Submesh> submeshes_;
};

}  // namespace candybar::m3g
