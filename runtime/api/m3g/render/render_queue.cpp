#include "m3g/render/render_queue.h"

#include <algorithm>

#include "m3g/appearance/appearance.h"
#include "m3g/appearance/compositing_mode.h"
#include "m3g/nodes/mesh.h"
#include "m3g/nodes/sprite3d.h"
#include "m3g/render/mesh_checks.h"

namespace candybar::m3g {

void RenderQueue::fill(Node& root, const glm::mat4& toWorld, int scope,
                       std::vector<PlacedLight>* lights) {
  scope_ = scope;
  lights_ = lights;
  nodes_.clear();
  entries_.clear();
  if (root.isRenderingEnabled()) addTree(root, toWorld, root.getAlphaFactor());
  if (!std::ranges::is_sorted(entries_)) std::ranges::sort(entries_);
}

void RenderQueue::addTree(Node& node, const glm::mat4& toWorld, float alphaFactor) {
  const Node::Kind kind = node.kind();
  if (kind == Node::Kind::light) {
    if (lights_ != nullptr) lights_->push_back({static_cast<Light*>(&node), Transform(toWorld)});
  } else if (kind != Node::Kind::group && kind != Node::Kind::camera) {
    if ((node.getScope() & scope_) != 0) addParts({&node, toWorld, alphaFactor});
  }
  for (const Ref<Node>& child : node.children()) {
    if (!budget_.spend(workPerPart)) return;
    if (!child->isRenderingEnabled()) continue;
    addTree(*child, toWorld * child->composite(), alphaFactor * child->getAlphaFactor());
  }
}

void RenderQueue::addParts(const PlacedNode& placed) {
  if (placed.node->kind() == Node::Kind::sprite) {
    addEntry(static_cast<const Sprite3D*>(placed.node)->getAppearance(), 0);
  } else {
    const auto& mesh = static_cast<const Mesh&>(*placed.node);
    checkMesh(mesh, budget_);
    if (budget_.isSpent()) return;
    for (std::uint32_t i = 0; i < mesh.submeshes().size(); ++i) {
      addEntry(mesh.submeshes()[i].appearance.get(), i);
    }
  }
  nodes_.push_back(placed);
}

// It belongs to the node that is added next.
void RenderQueue::addEntry(const Appearance* appearance, std::uint32_t submesh) {
  if (appearance == nullptr) return;
  const CompositingMode* mode = appearance->getCompositingMode();
  const bool isBlended = mode != nullptr && mode->getBlending() != CompositingMode::REPLACE;
  entries_.push_back({2 * appearance->getLayer() + (isBlended ? 1 : 0),
                      static_cast<std::uint32_t>(nodes_.size()), submesh});
}

}  // namespace candybar::m3g
