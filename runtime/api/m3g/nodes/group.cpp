#include "m3g/nodes/group.h"

#include <algorithm>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {

Ref<Group> Group::create(Heap& heap) {
  return new Group(heap, info);
}

Group::Group(Heap& heap, const ClassInfo& classInfo)
    : Node(heap, classInfo, Kind::group), children_(heap) {}

Group::Group(const Group& original) : Node(original), children_(heap()) {
  children_.reserve(original.children_.size());
  for (const Ref<Node>& child : original.children_) children_.push_back(copyTree(*child));
  for (const Ref<Node>& child : children_) adopt(*child);
}

Group::~Group() {
  for (const Ref<Node>& child : children_) disown(*child);
}

Ref<Object3D> Group::copy() const {
  return new Group(*this);
}

void Group::addChild(Ref<Node> child) {
  if (child->getParent() == this) return;
  checkChild(*child);
  children_.push_back(std::move(child));
  adopt(*children_.back());
}

void Group::removeChild(Node* child) {
  if (child == nullptr || child->getParent() != this) return;
  if (isFastened(*child)) throw IllegalArgumentException("a skinned mesh needs the node's bones");
  constexpr std::size_t workPerMovedChild = 16;
  // The search starts at the end, so it takes no longer than closing the gap.
  const auto after = std::find(children_.rbegin(), children_.rend(), child).base();
  heap().noteWork(workPerMovedChild * (children_.end() - after));
  disown(*child);
  children_.erase(after - 1);
}

Node* Group::getChild(int index) const {
  checkIndex("child", index, children_.size());
  return children_[index].get();
}

void Group::listReferences(std::vector<Object3D*>& references) const {
  Node::listReferences(references);
  for (const Ref<Node>& child : children_) references.push_back(child.get());
}

void Group::listFields(Fields& fields) {
  Node::listFields(fields);
  fields.added("children", children_, [this](const Ref<Node>& child) { addChild(child); });
}

}  // namespace candybar::m3g
