#include "m3g/nodes/mesh.h"

#include <map>

#include "m3g/nodes/morphing_mesh.h"
#include "support/catch.h"
#include "workshop.h"

namespace candybar::m3g {
namespace {

std::vector<int> indicesOf(const IndexBuffer& buffer) {
  std::vector<int> indices(buffer.getIndexCount());
  buffer.getIndices(indices);
  return indices;
}

// By vertex.
std::map<int, float> weightsOf(const SkinnedMesh& mesh, const Node& bone) {
  std::vector<int> indices(mesh.getBoneVertices(bone, {}, {}));
  std::vector<float> weights(indices.size());
  mesh.getBoneVertices(bone, indices, weights);
  std::map<int, float> byVertex;
  for (std::size_t i = 0; i < indices.size(); ++i) byVertex[indices[i]] = weights[i];
  return byVertex;
}

TEST_CASE_METHOD(Objects, "Strips become triangles that face one way", "[meshes]") {
  const auto counted = TriangleStripArray::createImplicit(heap, 10, std::array{4, 3});
  CHECK(indicesOf(*counted) == std::vector{10, 11, 12, 12, 11, 13, 14, 15, 16});
  CHECK(counted->lowestIndex() == 10);
  CHECK(counted->highestIndex() == 16);
  const auto joined = TriangleStripArray::create(
      heap, std::array{2, 0, 1, 1, 65535, 65535, 4, 5, 9}, std::array{8});
  CHECK(indicesOf(*joined) == std::vector{2, 0, 1, 4, 65535, 5});

  CHECK_THROWS_AS(TriangleStripArray::createImplicit(heap, 0, {}), IllegalArgumentException);
  CHECK_THROWS_AS(TriangleStripArray::createImplicit(heap, 65533, std::array{3}),
                  IndexOutOfBoundsException);
  CHECK_THROWS_AS(TriangleStripArray::createImplicit(heap, 0, std::array{intMax, intMax, 5}),
                  IndexOutOfBoundsException);
  CHECK_THROWS_AS(TriangleStripArray::create(heap, std::array{0, 1, -1}, std::array{3}),
                  IndexOutOfBoundsException);
  CHECK_THROWS_AS(TriangleStripArray::create(heap, std::array{0, 1, 2}, std::array{3, 3}),
                  IllegalArgumentException);
}

TEST_CASE_METHOD(Objects, "Any range of a vertex array is copied whole or refused", "[meshes]") {
  const auto array = VertexArray::create(heap, 20, 3, 2);
  std::vector<std::int16_t> expected(60);
  std::vector<std::int16_t> values(60);
  for (int round = 0; round < 1000; ++round) {
    const int first = dice.extreme();
    const int count = dice.extreme();
    std::ranges::generate(values, [&] { return dice.between(-32768, 32767); });
    if (first >= 0 && count >= 0 && first <= 20 - count) {
      array->setShorts(first, count, values);
      std::copy_n(values.begin(), count * 3, expected.begin() + first * 3);
    } else {
      REQUIRE_THROWS_AS(array->setShorts(first, count, values), RuntimeException);
    }
    array->getShorts(0, 20, values);
    REQUIRE(values == expected);
  }
  CHECK_THROWS_AS(array->setBytes(0, 0, {}), IllegalStateException);
}

TEST_CASE_METHOD(Objects, "Only the first change after a draw pays for the cache", "[meshes]") {
  const auto array = VertexArray::create(heap, 10'000, 3, 1);
  const auto workOfChange = [&] {
    const std::uint64_t before = heap.work();
    array->setBytes(0, 1, std::array<std::int8_t, 3>{});
    return heap.work() - before;
  };
  array->drawCache().use() = std::make_unique<DrawCache::Content>();
  CHECK(workOfChange() > 30'000);
  CHECK(workOfChange() < 100);
  CHECK(array->drawCache().use() == nullptr);
}

TEST_CASE_METHOD(Objects, "A vertex array pays for the floats that drawing needs", "[meshes]") {
  const std::size_t before = heap.used();
  {
    const auto array = VertexArray::create(heap, 10'000, 3, 1);
    const std::size_t one = heap.used() - before;
    CHECK(one >= 30'000 * (1 + sizeof(float)));
    const auto copy = array->duplicate();
    CHECK(heap.used() - before == 2 * one);
  }
  CHECK(heap.used() == before);
}

TEST_CASE_METHOD(Objects, "The arrays of a vertex buffer have one length", "[meshes]") {
  const auto buffer = VertexBuffer::create(heap);
  const auto three = VertexArray::create(heap, 3, 3, 1);
  const auto four = VertexArray::create(heap, 4, 2, 2);
  buffer->setTexCoords(1, three.get(), 1, {});
  buffer->setTexCoords(1, four.get(), 2, std::array{3.0F, 4.0F});
  CHECK(buffer->getVertexCount() == 4);
  CHECK_THROWS_AS(buffer->setColors(three.get()), IllegalArgumentException);
  CHECK_THROWS_AS(buffer->setPositions(four.get(), 1, {}), IllegalArgumentException);
  CHECK_THROWS_AS(buffer->setTexCoords(0, four.get(), 1, std::array{0.0F}),
                  IllegalArgumentException);
  CHECK_THROWS_AS(buffer->getTexCoords(limits::textureUnits, {}), IndexOutOfBoundsException);

  std::array<float, 4> scaleBias{9, 9, 9, 9};
  CHECK(buffer->getTexCoords(1, scaleBias) == four.get());
  CHECK(scaleBias == std::array<float, 4>{2, 3, 4, 9});
  buffer->setTexCoords(1, nullptr, 1, {});
  CHECK(buffer->getVertexCount() == 0);
}

TEST_CASE_METHOD(Objects, "A mesh needs each of its submeshes and targets", "[meshes]") {
  const auto base = VertexBuffer::create(heap);
  const auto strip = triangle();
  const std::array<IndexBuffer*, 2> submeshes{strip.get(), nullptr};
  const std::array<VertexBuffer*, 2> targets{base.get(), nullptr};
  CHECK_THROWS_AS(Mesh::create(*base, submeshes, {}), NullPointerException);
  CHECK_THROWS_AS(Mesh::create(*base, std::span(submeshes).first(1), std::vector<Appearance*>()),
                  IllegalArgumentException);
  CHECK_THROWS_AS(MorphingMesh::createSingle(*base, targets, *strip, nullptr),
                  NullPointerException);
  CHECK_THROWS_AS(MorphingMesh::createSingle(*base, {}, *strip, nullptr), IllegalArgumentException);

  const auto mesh = MorphingMesh::createSingle(*base, std::span(targets).first(1), *strip, nullptr);
  mesh->setWeights(std::array{2.0F, 3.0F});
  std::array<float, 2> weights{};
  mesh->getWeights(weights);
  CHECK(weights == std::array<float, 2>{2, 0});
}

TEST_CASE_METHOD(Objects, "A bone's rest pose is where it was when it was added", "[meshes]") {
  const auto skeleton = group();
  Group& upper = addGroup(*skeleton);
  Group& bone = addGroup(upper);
  Group& weapon = addGroup(bone);
  const auto mesh = skinOver(*skeleton);
  upper.setTranslation(0, 8, 0);
  mesh->addTransform(bone, 1, 0, 1);
  upper.setScale(0, 0, 0);
  Transform atRest;
  mesh->getBoneTransform(bone, atRest);
  CHECK(isCloseTo(atRest.matrix()[3], {0, -8, 0}));
  CHECK_THROWS_AS(mesh->addTransform(weapon, 1, 0, 1), ArithmeticException);
  CHECK_THROWS_AS(mesh->addTransform(*mesh, 1, 0, 1), IllegalArgumentException);
  CHECK_THROWS_AS(mesh->addTransform(*skeleton, 1, intMax, 1), IndexOutOfBoundsException);

  CHECK_THROWS_AS(skeleton->removeChild(&upper), IllegalArgumentException);
  CHECK_THROWS_AS(upper.removeChild(&bone), IllegalArgumentException);
  bone.removeChild(&weapon);
}

TEST_CASE_METHOD(Objects, "A bone that is given twice has both weights", "[meshes]") {
  const auto skeleton = group();
  Group& bone = addGroup(*skeleton);
  const auto mesh = skinOver(*skeleton);
  mesh->addTransform(*skeleton, intMax, 1, 1);
  mesh->addTransform(bone, intMax, 1, 2);
  mesh->addTransform(bone, intMax, 1, 1);
  mesh->addTransform(bone, intMax, 1, 1);
  const auto weights = weightsOf(*mesh, bone);
  REQUIRE(weights.size() == 2);
  CHECK(std::abs(weights.at(1) - 0.75F) < 1e-6F);
  CHECK(weights.at(2) == 1);
}

TEST_CASE_METHOD(Objects, "Each vertex shares itself among its heaviest bones", "[meshes]") {
  constexpr int vertexCount = 16;
  for (int round = 0; round < 20; ++round) {
    const auto skeleton = group();
    const auto mesh = skinOver(*skeleton);
    std::array<std::map<int, const Node*, std::greater<>>, vertexCount> byWeight;
    for (int bone = 0; bone < 16; ++bone) {
      const int weight = dice.between(1, 100) * 16 + bone;
      const int first = dice.between(0, vertexCount - 1);
      const int count = dice.between(1, vertexCount - first);
      Node& node = addGroup(*skeleton);
      mesh->addTransform(node, weight, first, count);
      for (int vertex = first; vertex < first + count; ++vertex) byWeight[vertex][weight] = &node;
    }
    for (int vertex = 0; vertex < vertexCount; ++vertex) {
      auto& bones = byWeight[vertex];
      while (std::ssize(bones) > limits::bonesPerVertex) {
        REQUIRE_FALSE(weightsOf(*mesh, *bones.rbegin()->second).contains(vertex));
        bones.erase(bones.rbegin()->first);
      }
      float total = 0;
      for (const auto& [weight, bone] : bones) total += static_cast<float>(weight);
      for (const auto& [weight, bone] : bones) {
        REQUIRE(std::abs(weightsOf(*mesh, *bone).at(vertex) - weight / total) < 1e-5F);
      }
    }
  }
}

}  // namespace
}  // namespace candybar::m3g
