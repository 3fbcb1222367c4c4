#include "m3g/nodes/node.h"

#include <glm/geometric.hpp>
#include <set>

#include "support/catch.h"
#include "workshop.h"

namespace candybar::m3g {
namespace {

// Each is the parent of the next.
std::vector<Ref<Group>> chainOf(Workshop& workshop, int levels) {
  std::vector<Ref<Group>> chain{workshop.group()};
  while (std::ssize(chain) < levels) chain.emplace_back(&workshop.addGroup(*chain.back()));
  return chain;
}

glm::mat4 matrixToRoot(const Node& node) {
  return node.getParent() != nullptr ? matrixToRoot(*node.getParent()) * node.composite()
                                     : glm::mat4(1);
}

// What a guest's collector keeps, if this is the only handle that the MIDlet can reach.
std::set<const Object*> keptBy(const Object& handled) {
  std::set<const Object*> kept;
  for (std::vector<const Object*> waiting{&handled}; !waiting.empty();) {
    const Object* object = waiting.back();
    waiting.pop_back();
    if (!kept.insert(object).second) continue;
    for (const Object* target : object->edges()) waiting.push_back(target);
  }
  return kept;
}

TEST_CASE_METHOD(Objects, "Any additions and removals leave a forest, in order", "[nodes]") {
  constexpr int count = 12;
  std::vector<Ref<Group>> groups(count);
  std::ranges::generate(groups, [&] { return group(); });
  std::vector<int> parents(count, -1);
  std::vector<std::vector<Ref<Node>>> children(count);
  for (int step = 0; step < 2000; ++step) {
    const int parent = dice.between(0, count - 1);
    const int child = dice.between(0, count - 1);
    int ancestor = parent;
    while (ancestor != -1 && ancestor != child) ancestor = parents[ancestor];
    if (dice.between(0, 3) != 0) {
      groups[parent]->removeChild(groups[child].get());
      if (std::erase(children[parent], groups[child]) > 0) parents[child] = -1;
    } else if (ancestor == child || (parents[child] != -1 && parents[child] != parent)) {
      REQUIRE_THROWS_AS(groups[parent]->addChild(groups[child]), IllegalArgumentException);
    } else {
      groups[parent]->addChild(groups[child]);
      if (std::exchange(parents[child], parent) == -1) children[parent].emplace_back(groups[child]);
    }
    REQUIRE(std::ranges::equal(groups[parent]->children(), children[parent]));
    REQUIRE(groups[child]->getParent() ==
            (parents[child] == -1 ? nullptr : groups[parents[child]].get()));
  }
  CHECK_THROWS_AS(groups[0]->addChild(World::create(heap)), IllegalArgumentException);
  CHECK_THROWS_AS(group()->getChild(0), IndexOutOfBoundsException);
}

TEST_CASE_METHOD(Objects, "No way of joining trees passes the limit of levels", "[nodes]") {
  const auto upper = chainOf(*this, limits::sceneDepth);
  CHECK_THROWS_AS(upper.back()->addChild(group()), IllegalArgumentException);
  CHECK_THROWS_AS(group()->addChild(upper[0]), IllegalArgumentException);
  CHECK_THROWS_AS(skinOver(*upper[0]), IllegalArgumentException);
  CHECK(upper[0]->duplicate()->reachable().size() == upper.size());

  const auto lower = chainOf(*this, 10);
  Group& joint = *upper[limits::sceneDepth - 10];
  CHECK_THROWS_AS(joint.addChild(lower[0]), IllegalArgumentException);
  lower[8]->removeChild(lower[9].get());
  joint.addChild(lower[0]);
  joint.removeChild(lower[0].get());
  lower[8]->addChild(lower[9]);
  CHECK_THROWS_AS(joint.addChild(lower[0]), IllegalArgumentException);
}

TEST_CASE_METHOD(Objects, "A handle keeps its node's tree and what that is aligned to", "[nodes]") {
  const auto world = World::create(heap);
  Group& leaf = addGroup(addGroup(*world));
  Group& sibling = addGroup(*world);
  const auto elsewhere = group();
  sibling.setAlignment(&addGroup(*elsewhere), Node::ORIGIN, world.get(), Node::Y_AXIS);
  const auto stranger = group();
  stranger->setAlignment(&leaf, Node::ORIGIN, nullptr, Node::NONE);

  // The references of this test stand for those of the handles.
  const Ref<Group> handledLeaf = &leaf;
  std::uint32_t handles = 0;
  for (Group* node : {static_cast<Group*>(world.get()), &leaf, elsewhere.get(), stranger.get()}) {
    node->setPeer(++handles);
  }
  CHECK(heap.roots().empty());
  const auto kept = keptBy(leaf);
  CHECK(kept.size() == heap.objects().size() - 1);
  CHECK_FALSE(kept.contains(stranger.get()));
}

TEST_CASE_METHOD(Objects, "A tree is freed whatever its nodes refer to", "[nodes]") {
  Ref<World> world = World::create(heap);
  Ref<Group> bone = &addGroup(*world);
  world->removeChild(bone.get());
  world->addChild(skinOver(*bone));
  world->getChild(0)->as<SkinnedMesh>()->addTransform(*bone, 1, 0, 1);
  Ref<Camera> camera = Camera::create(heap);
  camera->setAlignment(world.get(), Node::ORIGIN, nullptr, Node::NONE);
  bone->setAlignment(world.get(), Node::ORIGIN, camera.get(), Node::ORIGIN);
  world->setActiveCamera(*camera);
  camera = nullptr;
  world = nullptr;
  CHECK(heap.objects().size() == 1);
  CHECK(bone->getParent() == nullptr);
  CHECK(bone->getAlignmentReference(Node::Z_AXIS) == nullptr);
  bone = nullptr;
  CHECK(heap.used() == 0);
}

TEST_CASE_METHOD(Objects, "A point is in one place, in whichever node it is given", "[nodes]") {
  const auto root = group();
  std::vector<Group*> nodes{root.get()};
  while (nodes.size() < 20) nodes.push_back(&addGroup(*dice.anyOf(nodes)));
  for (int round = 0; round < 200; ++round) {
    placeAnywhere(*dice.anyOf(nodes));
    const Node& from = *dice.anyOf(nodes);
    const Node& to = *dice.anyOf(nodes);
    REQUIRE(isCloseTo(matrixToRoot(to) * *from.transformTo(to), matrixToRoot(from)));
  }
  CHECK_FALSE(nodes.back()->transformTo(*group()));
  CHECK_FALSE(group()->transformTo(*root));

  // Only the way down needs inverses.
  nodes[1]->setScale(0, 1, 1);
  CHECK(nodes[1]->transformTo(*root));
  CHECK(nodes[1]->transformTo(*nodes[1]) == glm::mat4(1));
  CHECK_THROWS_AS(root->transformTo(*nodes[1]), ArithmeticException);
}

TEST_CASE_METHOD(Objects, "Alignment turns Z to its target, and Y as near as it can", "[nodes]") {
  const auto root = group();
  Group& parent = addGroup(*root);
  Group& node = addGroup(parent);
  Group& reference = addGroup(*root);
  node.setAlignment(nullptr, Node::ORIGIN, root.get(), Node::X_AXIS);
  for (int round = 0; round < 100; ++round) {
    for (Group* each : {&parent, &node, &reference}) placeAnywhere(*each);
    node.setScale(1, 1, 1);
    root->align(&reference);
    const glm::vec3 z =
        glm::normalize(glm::vec3((*reference.transformTo(parent))[3]) - node.translation());
    const glm::vec3 up((*root->transformTo(parent))[0]);
    REQUIRE(isCloseTo(node.composite()[2], z));
    REQUIRE(isCloseTo(node.composite()[1], glm::normalize(up - z * glm::dot(up, z))));
  }
}

TEST_CASE_METHOD(Objects, "A target behind a node, or at its place, gives a rotation", "[nodes]") {
  const auto root = group();
  Group& node = addGroup(*root);
  node.setAlignment(root.get(), Node::ORIGIN, nullptr, Node::NONE);
  node.align(nullptr);
  CHECK(node.composite() == glm::mat4(1));
  node.setTranslation(0, 0, 5);
  node.align(nullptr);
  CHECK(isCloseTo(node.composite()[2], {0, 0, -1}));
  node.setAlignment(nullptr, Node::NONE, root.get(), Node::ORIGIN);
  node.setTranslation(0, 5, 0);
  node.align(nullptr);
  CHECK(isCloseTo(node.composite()[1], {0, -1, 0}));
}

TEST_CASE_METHOD(Objects, "A node cannot follow itself, a descendant or a stranger", "[nodes]") {
  const auto root = group();
  const auto stranger = group();
  Group& node = addGroup(*root);
  CHECK_THROWS_AS(node.align(stranger.get()), IllegalArgumentException);
  CHECK_THROWS_AS(node.setAlignment(nullptr, Node::ORIGIN, nullptr, Node::ORIGIN),
                  IllegalArgumentException);
  CHECK_THROWS_AS(node.getAlignmentTarget(Node::X_AXIS), IllegalArgumentException);
  for (Group* reference : {static_cast<Group*>(nullptr), &addGroup(node), stranger.get()}) {
    node.setAlignment(reference, Node::ORIGIN, nullptr, Node::NONE);
    CHECK_THROWS_AS(node.align(nullptr), IllegalStateException);
  }
}

TEST_CASE_METHOD(Objects, "A duplicate refers to its own nodes, and shares the rest", "[nodes]") {
  const auto world = World::create(heap);
  const auto outside = group();
  const auto skeleton = group();
  Group& bone = addGroup(*skeleton);
  bone.setUserID(7);
  bone.setTranslation(1, 2, 3);
  const auto mesh = skinOver(*skeleton);
  mesh->addTransform(bone, 1, 0, 2);
  const auto camera = Camera::create(heap);
  camera->setAlignment(&bone, Node::ORIGIN, outside.get(), Node::Y_AXIS);
  world->addChild(camera);
  world->addChild(mesh);
  world->setActiveCamera(*camera);

  const Ref<World> twin = world->duplicate()->as<World>();
  Node* twinBone = twin->find(7)->as<Node>();
  auto* twinMesh = twin->getChild(1)->as<SkinnedMesh>();
  CHECK(&twinBone->root() == twin.get());
  CHECK(twinBone->composite() == bone.composite());
  CHECK(twin->getActiveCamera() == twin->getChild(0));
  CHECK(twin->getChild(0)->getAlignmentReference(Node::Z_AXIS) == twinBone);
  CHECK(twin->getChild(0)->getAlignmentReference(Node::Y_AXIS) == outside.get());
  CHECK(twinMesh->getVertexBuffer() == mesh->getVertexBuffer());
  CHECK(twinMesh->getBoneVertices(*twinBone, {}, {}) == 2);
  CHECK_THROWS_AS(twinMesh->getSkeleton()->removeChild(twinBone), IllegalArgumentException);

  const Ref<Group> bare = skeleton->duplicate()->as<Group>();
  CHECK(bare->getParent() == nullptr);
  bare->removeChild(bare->getChild(0));
}

TEST_CASE_METHOD(Objects, "A duplicate that does not fit the heap leaves nothing", "[nodes]") {
  const auto root = group();
  const auto skeleton = group();
  const auto mesh = skinOver(*skeleton);
  mesh->addTransform(addGroup(addGroup(*skeleton)), 1, 0, 3);
  addGroup(*root).addChild(mesh);
  const std::size_t used = heap.used();
  int failures = 0;
  for (std::size_t room = 0; room < 2000; room += 8) {
    heap.setLimit(used + room);
    try {
      root->duplicate();
    } catch (const OutOfMemoryError&) {
      ++failures;
    }
    REQUIRE(heap.used() == used);
  }
  CHECK(failures > 50);
  CHECK(failures < 250);
}

TEST_CASE_METHOD(Objects, "A search goes depth first, and visits shared objects once", "[nodes]") {
  const auto root = group();
  Group& deep = addGroup(addGroup(*root));
  Group& shallow = addGroup(*root);
  deep.setUserID(1);
  shallow.setUserID(1);
  CHECK(root->find(1) == &deep);
  CHECK(root->find(2) == nullptr);
  CHECK(deep.find(0) == nullptr);

  const auto appearance = Appearance::create(heap);
  appearance->setFog(Fog::create(heap).get());
  const auto strip = triangle();
  const auto mesh =
      Mesh::create(*VertexBuffer::create(heap), std::vector<IndexBuffer*>(50, strip.get()),
                   std::vector<Appearance*>(50, appearance.get()));
  mesh->setAppearance(0, nullptr);
  deep.addChild(mesh);
  CHECK(root->reachable().size() == heap.objects().size());
  CHECK(mesh->getReferences({}) == 100);
  std::vector<Object3D*> references(99);
  CHECK_THROWS_AS(mesh->getReferences(references), IllegalArgumentException);
}

}  // namespace
}  // namespace candybar::m3g
