#include "m3g/render/mesh_checks.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/skinned_mesh.h"
#include "m3g/render/attributes.h"
#include "m3g/render/work_budget.h"

namespace candybar::m3g {
namespace {

bool haveOneShape(const VertexArray* a, const VertexArray* b) {
  if (a == nullptr || b == nullptr) return a == b;
  return a->getVertexCount() == b->getVertexCount() &&
         a->getComponentCount() == b->getComponentCount() &&
         a->getComponentType() == b->getComponentType();
}

void checkTargets(const MorphingMesh& mesh) {
  for (const Ref<VertexBuffer>& target : mesh.targets()) {
    for (int which = 0; which < attribute::count; ++which) {
      const VertexArray* source = attribute::arrayOf(*target, which);
      if (!haveOneShape(source, attribute::arrayOf(*mesh.targets().front(), which))) {
        throw IllegalStateException("the morph targets differ in their arrays");
      }
      if (source != nullptr &&
          !haveOneShape(source, attribute::arrayOf(*mesh.getVertexBuffer(), which))) {
        throw IllegalStateException("a morph target has an array unlike any of its base");
      }
    }
  }
}

}  // namespace

void checkSubmesh(const VertexBuffer& vertices, const IndexBuffer& triangles) {
  const VertexArray* positions = vertices.positions().array.get();
  if (positions == nullptr) throw IllegalStateException("a VertexBuffer has no positions");
  if (triangles.highestIndex() >= positions->getVertexCount()) {
    throw IllegalStateException(
        fmt::format("an IndexBuffer has the index {}, but its VertexBuffer's last vertex is {}",
                    triangles.highestIndex(), positions->getVertexCount() - 1));
  }
}

void checkMesh(const Mesh& mesh, WorkBudget& budget) {
  budget.spend(workPerPart * mesh.submeshes().size());
  const VertexBuffer& vertices = *mesh.getVertexBuffer();
  bool isUsed = false;
  for (const Mesh::Submesh& submesh : mesh.submeshes()) {
    if (!submesh.appearance) continue;
    checkSubmesh(vertices, *submesh.triangles);
    isUsed = true;
  }
  if (!isUsed) return;
  if (mesh.kind() == Node::Kind::morphingMesh) {
    const auto& morphing = static_cast<const MorphingMesh&>(mesh);
    budget.spend(workPerPart * morphing.targets().size());
    checkTargets(morphing);
  } else if (mesh.kind() == Node::Kind::skinnedMesh) {
    const auto needed = std::ssize(static_cast<const SkinnedMesh&>(mesh).influences());
    if (needed > vertices.getVertexCount()) {
      throw IllegalStateException(
          fmt::format("a bone moves vertex {}, but its SkinnedMesh's last vertex is {}", needed - 1,
                      vertices.getVertexCount() - 1));
    }
  }
}

}  // namespace candybar::m3g
