#pragma once

#include "m3g/nodes/node.h"

namespace candybar::m3g {

// A node with children. They stay in the order in which they were added, as games expect.
class Group : public Node {
public:
  static constexpr ClassInfo info{"Group", &Node::info};

  static Ref<Group> create(Heap& heap);

  void addChild(Ref<Node> child);
  void removeChild(Node* child);
  int getChildCount() const { return static_cast<int>(children_.size()); }
  Node* getChild(int index) const;

  std::span<const Ref<Node>> children() const final { return children_; }

protected:
  Group(Heap& heap, const ClassInfo& classInfo);
  Group(const Group& original);
  ~Group() override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

private:
  Ref<Object3D> copy() const override;

  HeapVector<Ref<Node>> children_;
};

}  // namespace candybar::m3g
