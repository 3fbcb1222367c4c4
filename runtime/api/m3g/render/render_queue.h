#pragma once

#include <compare>
#include <cstdint>
#include <glm/mat4x4.hpp>
#include <span>
#include <vector>

#include "m3g/render/placed_light.h"
#include "m3g/render/work_budget.h"

namespace candybar::m3g {

class Appearance;

// The submeshes and sprites of a tree, in the order in which they are drawn: by layer, opaque
// before blended, and otherwise depth first. It holds no references, so it is good for one call.
class RenderQueue {
public:
  struct PlacedNode {
    const Node* node;
    glm::mat4 toWorld;
    float alphaFactor;  // With those of its ancestors.
  };

  struct Entry {
    auto operator<=>(const Entry&) const = default;

    int pass;
    std::uint32_t node;  // For `placed`.
    std::uint32_t submesh;
  };

  explicit RenderQueue(WorkBudget& budget) : budget_(budget) {}

  // Takes what a camera of this scope sees. The root's own transformation is ignored. The tree's
  // enabled lights are added to `lights`, unless that is null. Throws as checkMesh does.
  void fill(Node& root, const glm::mat4& toWorld, int scope, std::vector<PlacedLight>* lights);

  std::span<const Entry> entries() const { return entries_; }
  const PlacedNode& placed(const Entry& entry) const { return nodes_[entry.node]; }

private:
  void addTree(Node& node, const glm::mat4& toWorld, float alphaFactor);
  void addParts(const PlacedNode& placed);
  void addEntry(const Appearance* appearance, std::uint32_t submesh);

  WorkBudget& budget_;
  int scope_ = 0;
  std::vector<PlacedLight>* lights_ = nullptr;
  std::vector<PlacedNode> nodes_;
  std::vector<Entry> entries_;
};

}  // namespace candybar::m3g
