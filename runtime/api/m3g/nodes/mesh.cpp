#include "m3g/nodes/mesh.h"

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<Mesh> Mesh::create(VertexBuffer& vertices, IndexBuffers submeshes, Appearances appearances) {
  return new Mesh(info, Kind::mesh, vertices, submeshes, appearances);
}

Ref<Mesh> Mesh::createSingle(VertexBuffer& vertices, IndexBuffer& submesh, Appearance* appearance) {
  return create(vertices, std::array{&submesh}, std::array{appearance});
}

Mesh::Mesh(const ClassInfo& classInfo, Kind kind, VertexBuffer& vertices, IndexBuffers submeshes,
           Appearances appearances)
    : Node(vertices.heap(), classInfo, kind), vertices_(&vertices), submeshes_(heap()) {
  if (submeshes.empty()) throw IllegalArgumentException("a mesh needs a submesh");
  if (appearances) checkLength("the array of appearances", appearances->size(), submeshes.size());
  submeshes_.reserve(submeshes.size());
  for (std::size_t i = 0; i < submeshes.size(); ++i) {
    if (submeshes[i] == nullptr) throw NullPointerException("a submesh is null");
    submeshes_.push_back({submeshes[i], appearances ? (*appearances)[i] : nullptr});
  }
}

Ref<Object3D> Mesh::copy() const {
  return new Mesh(*this);
}

IndexBuffer* Mesh::getIndexBuffer(int index) const {
  checkIndex("submesh", index, submeshes_.size());
  return submeshes_[index].triangles.get();
}

Appearance* Mesh::getAppearance(int index) const {
  checkIndex("submesh", index, submeshes_.size());
  return submeshes_[index].appearance.get();
}

void Mesh::setAppearance(int index, Appearance* appearance) {
  checkIndex("submesh", index, submeshes_.size());
  submeshes_[index].appearance = appearance;
}

void Mesh::listReferences(std::vector<Object3D*>& references) const {
  Node::listReferences(references);
  references.push_back(vertices_.get());
  for (const Submesh& submesh : submeshes_) {
    references.push_back(submesh.triangles.get());
    references.push_back(submesh.appearance.get());
  }
}

void Mesh::Submesh::listFields(Fields& fields) {
  fields.notNull("triangles", triangles);
  fields("appearance", appearance);
}

void Mesh::listFields(Fields& fields) {
  Node::listFields(fields);
  fields.notNull("vertices", vertices_);
  fields("submeshes", submeshes_);
  fields.require(!submeshes_.empty(), "a mesh has no submesh");
}

}  // namespace candybar::m3g
