#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "m3g/transformable.h"

namespace candybar::m3g {

// A part of a scene graph. The graph is a tree of at most limits::sceneDepth levels, so code may
// recurse over it.
//
// Counted references lead only down the tree, and so form no cycle. A node's parent and alignment
// references are kept alive through the guest's handles instead: see listUncountedEdges.
class Node : public Transformable {
public:
  static constexpr ClassInfo info{"Node", &Transformable::info};

  static constexpr int NONE = 144;
  static constexpr int ORIGIN = 145;
  static constexpr int X_AXIS = 146;
  static constexpr int Y_AXIS = 147;
  static constexpr int Z_AXIS = 148;

  // Which class it is. A World is a group.
  enum class Kind : std::uint8_t { group, camera, light, mesh, morphingMesh, skinnedMesh, sprite };

  bool isRenderingEnabled() const { return isRendered_; }
  void setRenderingEnable(bool enable) { isRendered_ = enable; }
  bool isPickingEnabled() const { return isPicked_; }
  void setPickingEnable(bool enable) { isPicked_ = enable; }
  int getScope() const { return scope_; }
  void setScope(int scope) { scope_ = scope; }
  float getAlphaFactor() const { return alphaFactor_; }
  void setAlphaFactor(float alphaFactor);

  Node* getParent() const { return parent_; }
  bool getTransformTo(const Node& target, Transform& transform) const;

  void setAlignment(Node* zRef, int zTarget, Node* yRef, int yTarget);
  int getAlignmentTarget(int axis) const { return alignmentOf(axis).target; }
  Node* getAlignmentReference(int axis) const { return alignmentOf(axis).node(); }
  void align(const Node* reference);

  Ref<Object3D> duplicate() const final;

  Kind kind() const { return kind_; }

  // A group's children, or a skinned mesh's skeleton.
  virtual std::span<const Ref<Node>> children() const { return {}; }

  const Node& root() const;

  // Whether this is `ancestor` or one of its descendants.
  bool isWithin(const Node& ancestor) const;

  // From this node's coordinates to the target's. Empty if they are in different trees. Throws
  // ArithmeticException if it needs an inverse that does not exist.
  std::optional<glm::mat4> transformTo(const Node& target) const;

protected:
  // Gives the copy of a node that is being duplicated, and any other node itself.
  using CopyOf = std::function<Node*(Node*)>;

  Node(Heap& heap, const ClassInfo& classInfo, Kind kind);
  Node(const Node& original);
  ~Node() override;
  void listFields(Fields& fields) override;

  // Throws IllegalArgumentException unless the node can become a child of this one.
  void checkChild(const Node& child) const;
  void adopt(Node& child);
  void disown(Node& child);
  static Ref<Node> copyTree(const Node& node);

  // Makes this new copy refer to the copies of the nodes that were duplicated with it.
  virtual void redirect(const CopyOf& copyOf);

  // A bone, and the nodes between it and its mesh, cannot be removed from their parents.
  void fastenBone(Node& bone);
  static bool isFastened(const Node& node) { return node.isFastened_; }

private:
  struct Alignment {
    Node* node() const { return reference ? *reference : nullptr; }
    void referTo(Node* node);
    void listFields(Fields& fields);

    int target = NONE;
    std::shared_ptr<Node*> reference;  // Its `self_`.
  };

  Ref<Object3D> copy() const override = 0;
  bool allowsProjection() const final { return false; }
  void listUncountedEdges(std::vector<const Object*>& targets) const final;

  int depth() const;
  int height() const;
  void forgetHeights();
  void pairWithCopy(Node& twin, std::vector<std::pair<const Node*, Node*>>& pairs) const;

  const Alignment& alignmentOf(int axis) const;
  void alignTree(const Node& commonReference);
  glm::dvec3 targetVector(const Alignment& alignment, const Node& commonReference) const;

  const Kind kind_;
  bool isRendered_ = true;
  bool isPicked_ = true;
  bool isFastened_ = false;
  int scope_ = -1;
  float alphaFactor_ = 1;
  Node* parent_ = nullptr;
  mutable int height_ = 0;  // The levels from this node down, or 0 if they must be counted.
  Alignment zAlignment_;
  Alignment yAlignment_;
  std::shared_ptr<Node*> self_;  // For those that are aligned to it. The destructor clears it.
};

}  // namespace candybar::m3g
