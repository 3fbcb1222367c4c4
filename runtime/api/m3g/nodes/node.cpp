#include "m3g/nodes/node.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "m3g/checks.h"
#include "m3g/matrices.h"
#include "m3g/nodes/world.h"

namespace candybar::m3g {

Node::Node(Heap& heap, const ClassInfo& classInfo, Kind kind)
    : Transformable(heap, classInfo), kind_(kind) {}

Node::Node(const Node& original)
    : Transformable(original),
      kind_(original.kind_),
      isRendered_(original.isRendered_),
      isPicked_(original.isPicked_),
      scope_(original.scope_),
      alphaFactor_(original.alphaFactor_),
      zAlignment_(original.zAlignment_),
      yAlignment_(original.yAlignment_) {}

Node::~Node() {
  if (self_) *self_ = nullptr;
}

void Node::setAlphaFactor(float alphaFactor) {
  checkRange("the alpha factor", alphaFactor, 0, 1);
  alphaFactor_ = alphaFactor;
}

// The tree.

const Node& Node::root() const {
  const Node* node = this;
  while (node->parent_ != nullptr) node = node->parent_;
  return *node;
}

bool Node::isWithin(const Node& ancestor) const {
  const Node* node = this;
  while (node != nullptr && node != &ancestor) node = node->parent_;
  return node != nullptr;
}

// A root's is 1.
int Node::depth() const {
  int levels = 0;
  for (const Node* node = this; node != nullptr; node = node->parent_) ++levels;
  return levels;
}

int Node::height() const {
  if (height_ != 0) return height_;
  int below = 0;
  for (const Ref<Node>& child : children()) below = std::max(below, child->height());
  return height_ = below + 1;
}

// If a node's height is unknown, so are those of its ancestors.
void Node::forgetHeights() {
  for (Node* node = this; node != nullptr && node->height_ != 0; node = node->parent_) {
    node->height_ = 0;
  }
}

void Node::checkChild(const Node& child) const {
  if (child.classInfo().isA(World::info)) {
    throw IllegalArgumentException(
        "a World cannot be a child: add a duplicate of each of its children instead");
  }
  if (child.parent_ != nullptr) {
    throw IllegalArgumentException(
        "the node has a parent already: call removeChild on that parent first, or add a duplicate");
  }
  if (isWithin(child)) throw IllegalArgumentException("a node cannot be its own descendant");
  if (depth() + child.height() > limits::sceneDepth) {
    throw IllegalArgumentException(
        fmt::format("a scene graph can have at most {} levels", limits::sceneDepth));
  }
}

void Node::adopt(Node& child) {
  child.parent_ = this;
  forgetHeights();
}

void Node::disown(Node& child) {
  child.parent_ = nullptr;
  child.isFastened_ = false;
  forgetHeights();
}

void Node::fastenBone(Node& bone) {
  for (Node* node = &bone; node != this; node = node->parent_) node->isFastened_ = true;
}

// A handle keeps its node and all below it. The root of a tree that a guest can reach has one,
// since it was created, loaded, duplicated or removed from a group. So the way from each node to
// the next handle above it keeps the whole tree.
void Node::listUncountedEdges(std::vector<const Object*>& targets) const {
  for (const Node* node : {parent_, zAlignment_.node(), yAlignment_.node()}) {
    while (node != nullptr && node->peer() == 0) node = node->parent_;
    if (node != nullptr) targets.push_back(node);
  }
}

// Transformations.

std::optional<glm::mat4> Node::transformTo(const Node& target) const {
  // Each climbs to the nearest ancestor that the two share.
  struct Climber {
    void climb() {
      toNode = toNode ? node->composite() * *toNode : node->composite();
      node = node->parent_;
      --depth;
    }

    const Node* node;
    int depth;
    std::optional<glm::mat4> toNode;
  };
  Climber from{this, depth()};
  Climber to{&target, target.depth()};
  heap().noteWork(workPerObject * (from.depth + to.depth));
  while (from.node != to.node) (from.depth > to.depth ? from : to).climb();

  if (from.node == nullptr) return std::nullopt;
  const glm::mat4 up = from.toNode.value_or(glm::mat4(1));
  return to.toNode ? inverseOf(*to.toNode) * up : up;
}

bool Node::getTransformTo(const Node& target, Transform& transform) const {
  const std::optional<glm::mat4> matrix = transformTo(target);
  if (matrix) transform = Transform(*matrix);
  return matrix.has_value();
}

// Duplication.

Ref<Node> Node::copyTree(const Node& node) {
  return boost::static_pointer_cast<Node>(node.copy());
}

Ref<Object3D> Node::duplicate() const {
  const Ref<Node> twin = copyTree(*this);
  std::vector<std::pair<const Node*, Node*>> pairs;
  pairWithCopy(*twin, pairs);
  const std::unordered_map<const Node*, Node*> copies(pairs.begin(), pairs.end());
  const CopyOf copyOf = [&copies](Node* node) {
    const auto found = copies.find(node);
    return found != copies.end() ? found->second : node;
  };
  for (const auto& pair : pairs) pair.second->redirect(copyOf);
  return twin;
}

void Node::pairWithCopy(Node& twin, std::vector<std::pair<const Node*, Node*>>& pairs) const {
  pairs.emplace_back(this, &twin);
  for (std::size_t i = 0; i < children().size(); ++i) {
    children()[i]->pairWithCopy(*twin.children()[i], pairs);
  }
}

void Node::redirect(const CopyOf& copyOf) {
  zAlignment_.referTo(copyOf(zAlignment_.node()));
  yAlignment_.referTo(copyOf(yAlignment_.node()));
}

void Node::listFields(Fields& fields) {
  Transformable::listFields(fields);
  if (fields.onlyFindsEdges()) return;
  fields("isRendered", isRendered_);
  fields("isPicked", isPicked_);
  fields("scope", scope_);
  fields.bits("alphaFactor", alphaFactor_);
  fields("zAlignment", zAlignment_);
  fields("yAlignment", yAlignment_);
  fields.unstored(kind_, isFastened_, parent_, height_, self_);
  if (fields.isLoading()) setAlphaFactor(alphaFactor_);
}

}  // namespace candybar::m3g
