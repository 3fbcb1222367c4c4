// Node's methods for alignment, which turns a node's Z and Y axes towards other nodes.

#include <glm/gtc/quaternion.hpp>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"
#include "m3g/matrices.h"
#include "m3g/nodes/node.h"

namespace candybar::m3g {
namespace {

// The shortest rotation that turns an axis towards a target. If they are opposite, it is half a
// turn about `pivot`.
glm::dquat turnTowards(const glm::dvec3& axis, const glm::dvec3& target, const glm::dvec3& pivot) {
  const glm::dvec3 normal = glm::cross(axis, target);
  const double along = glm::dot(axis, target);
  if (normal == glm::dvec3(0) && along < 0) return {0, pivot};
  return unitQuaternion({glm::length(target) + along, normal});
}

}  // namespace

void Node::setAlignment(Node* zRef, int zTarget, Node* yRef, int yTarget) {
  checkConstant("alignment target", zTarget, NONE, Z_AXIS);
  checkConstant("alignment target", yTarget, NONE, Z_AXIS);
  if (zRef == yRef && zTarget == yTarget && zTarget != NONE) {
    throw IllegalArgumentException("both axes are aligned to the same target");
  }
  if (zRef == this || yRef == this) throw IllegalArgumentException("a node is aligned to itself");
  zAlignment_.target = zTarget;
  zAlignment_.referTo(zRef);
  yAlignment_.target = yTarget;
  yAlignment_.referTo(yRef);
}

const Node::Alignment& Node::alignmentOf(int axis) const {
  checkConstant("axis to align", axis, Y_AXIS, Z_AXIS);
  return axis == Z_AXIS ? zAlignment_ : yAlignment_;
}

void Node::align(const Node* reference) {
  if (reference != nullptr && &reference->root() != &root()) {
    throw IllegalArgumentException("the reference node is in another scene graph");
  }
  alignTree(reference != nullptr ? *reference : *this);
}

void Node::alignTree(const Node& commonReference) {
  constexpr glm::dvec3 yAxis(0, 1, 0);
  constexpr glm::dvec3 zAxis(0, 0, 1);
  heap().noteWork(workPerObject);
  if (zAlignment_.target != NONE) {
    glm::dquat turn = turnTowards(zAxis, targetVector(zAlignment_, commonReference), yAxis);
    if (yAlignment_.target != NONE) {
      // The Y axis can now turn only about the new Z axis.
      const glm::dvec3 target = glm::conjugate(turn) * targetVector(yAlignment_, commonReference);
      turn *= turnTowards(yAxis, {target.x, target.y, 0}, zAxis);
    }
    setQuaternion(turn);
  } else if (yAlignment_.target != NONE) {
    setQuaternion(turnTowards(yAxis, targetVector(yAlignment_, commonReference), zAxis));
  }
  for (const Ref<Node>& child : children()) child->alignTree(commonReference);
}

// In the parent's axes, and from this node's position.
glm::dvec3 Node::targetVector(const Alignment& alignment, const Node& commonReference) const {
  const Node& reference = alignment.node() != nullptr ? *alignment.node() : commonReference;
  if (reference.isWithin(*this)) {
    throw IllegalStateException("a node is aligned to itself or its descendant");
  }
  const auto toParent = parent_ != nullptr ? reference.transformTo(*parent_) : std::nullopt;
  if (!toParent) throw IllegalStateException("a node is aligned to one in another scene graph");
  if (alignment.target == ORIGIN) return glm::dvec3((*toParent)[3]) - glm::dvec3(translation());
  return {(*toParent)[alignment.target - X_AXIS]};
}

void Node::Alignment::referTo(Node* node) {
  if (node != nullptr && !node->self_) node->self_ = std::make_shared<Node*>(node);
  reference = node != nullptr ? node->self_ : nullptr;
}

void Node::Alignment::listFields(Fields& fields) {
  Node* stored = node();
  fields.within("target", target, NONE, Z_AXIS);
  fields.uncounted("node", stored);
  fields.unstored(reference);
  if (fields.isLoading()) referTo(stored);
}

}  // namespace candybar::m3g
