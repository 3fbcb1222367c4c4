#include "m3g/nodes/skinned_mesh.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {
namespace {

static_assert(sizeof(SkinnedMesh::Influences) == 28, "keyframes store it as it lies");

constexpr std::size_t workPerInfluence = 128;

}  // namespace

Ref<SkinnedMesh> SkinnedMesh::create(VertexBuffer& vertices, IndexBuffers submeshes,
                                     Appearances appearances, Group& skeleton) {
  return new SkinnedMesh(vertices, submeshes, appearances, skeleton);
}

Ref<SkinnedMesh> SkinnedMesh::createSingle(VertexBuffer& vertices, IndexBuffer& submesh,
                                           Appearance* appearance, Group& skeleton) {
  return create(vertices, std::array{&submesh}, std::array{appearance}, skeleton);
}

SkinnedMesh::SkinnedMesh(VertexBuffer& vertices, IndexBuffers submeshes, Appearances appearances,
                         Group& skeleton)
    : Mesh(info, Kind::skinnedMesh, vertices, submeshes, appearances),
      bones_(heap()),
      influences_(heap()) {
  setSkeleton(skeleton);
}

// The bones are still the original's until `redirect`.
SkinnedMesh::SkinnedMesh(const SkinnedMesh& original)
    : Mesh(original),
      skeleton_(copyTree(*original.skeleton_)),
      bones_(original.bones_),
      influences_(original.influences_) {
  adopt(*skeleton_);
}

SkinnedMesh::~SkinnedMesh() {
  disown(*skeleton_);
}

Ref<Object3D> SkinnedMesh::copy() const {
  return new SkinnedMesh(*this);
}

void SkinnedMesh::redirect(const CopyOf& copyOf) {
  Mesh::redirect(copyOf);
  for (Bone& bone : bones_) {
    bone.node = copyOf(bone.node.get());
    fastenBone(*bone.node);
  }
}

void SkinnedMesh::setSkeleton(Group& skeleton) {
  checkChild(skeleton);
  if (skeleton_) disown(*skeleton_);
  skeleton_ = &skeleton;
  adopt(skeleton);
}

// Gives the number of bones for a node that moves no vertices. Throws IllegalArgumentException if
// it is not in the skeleton.
std::size_t SkinnedMesh::indexOf(const Node& bone) const {
  if (!bone.isWithin(*skeleton_)) throw IllegalArgumentException("the bone is not in the skeleton");
  heap().noteWork(sizeof(glm::mat4) * bones_.size());
  return std::ranges::find(bones_, &bone, [](const Bone& each) { return each.node.get(); }) -
         bones_.begin();
}

void SkinnedMesh::addTransform(Node& bone, int weight, int firstVertex, int numVertices) {
  const std::size_t index = indexOf(bone);
  if (weight <= 0) throw IllegalArgumentException("a bone's weight must be above 0");
  if (numVertices <= 0) throw IllegalArgumentException("a bone must be given a vertex");
  if (firstVertex < 0 || firstVertex > VertexArray::maxVertices - numVertices) {
    throw IndexOutOfBoundsException(
        fmt::format("no mesh has {} vertices from number {} on", numVertices, firstVertex));
  }
  if (index == limits::meshBones) {
    throw OutOfMemoryError(fmt::format("a mesh can have at most {} bones", limits::meshBones));
  }
  const glm::mat4 atRest = *transformTo(bone);

  const std::size_t end = firstVertex + numVertices;
  if (influences_.size() < end) influences_.resize(end);
  if (index == bones_.size()) bones_.push_back({&bone});
  bones_[index].atRest = atRest;
  fastenBone(bone);
  for (Influences& vertex : std::span(influences_).subspan(firstVertex, numVertices)) {
    vertex.add(static_cast<std::uint16_t>(index), static_cast<float>(weight));
  }
  heap().noteWork(workPerInfluence * numVertices);
  cache_.invalidate(heap(), sizeof(Influences) * influences_.size());
}

// A bone that the vertex has already becomes heavier. Another replaces the lightest, if it is
// heavier than that.
void SkinnedMesh::Influences::add(std::uint16_t bone, float weight) {
  std::size_t place = 0;
  while (place + 1 < weights.size() && weights[place] > 0 && bones[place] != bone) ++place;
  if (bones[place] != bone && weight <= weights[place] * total) return;

  for (float& each : weights) each *= total;
  weights[place] = bones[place] == bone ? weights[place] + weight : weight;
  bones[place] = bone;
  for (; place > 0 && weights[place] > weights[place - 1]; --place) {
    std::swap(weights[place], weights[place - 1]);
    std::swap(bones[place], bones[place - 1]);
  }
  total = 0;
  for (const float each : weights) total += each;
  for (float& each : weights) each /= total;
}

void SkinnedMesh::getBoneTransform(const Node& bone, Transform& transform) const {
  const std::size_t index = indexOf(bone);
  transform = index < bones_.size() ? Transform(bones_[index].atRest) : Transform();
}

int SkinnedMesh::getBoneVertices(const Node& bone, std::optional<std::span<std::int32_t>> indices,
                                 std::optional<std::span<float>> weights) const {
  const std::size_t index = indexOf(bone);
  heap().noteWork(workPerInfluence * influences_.size());
  std::vector<std::int32_t> foundIndices;
  std::vector<float> foundWeights;
  for (std::size_t vertex = 0; vertex < influences_.size(); ++vertex) {
    const Influences& each = influences_[vertex];
    const std::size_t place = std::ranges::find(each.bones, index) - each.bones.begin();
    if (place == each.bones.size() || each.weights[place] == 0) continue;
    foundIndices.push_back(static_cast<std::int32_t>(vertex));
    foundWeights.push_back(each.weights[place]);
  }
  if (indices && weights) {
    checkLength("the array of indices", indices->size(), foundIndices.size());
    checkLength("the array of weights", weights->size(), foundWeights.size());
    std::ranges::copy(foundIndices, indices->begin());
    std::ranges::copy(foundWeights, weights->begin());
  }
  return static_cast<int>(foundIndices.size());
}

void SkinnedMesh::listReferences(std::vector<Object3D*>& references) const {
  Mesh::listReferences(references);
  references.push_back(skeleton_.get());
}

void SkinnedMesh::Bone::listFields(Fields& fields) {
  fields.notNull("node", node);
  fields.bits("atRest", atRest);
}

void SkinnedMesh::listFields(Fields& fields) {
  Mesh::listFields(fields);
  Ref<Group> skeleton = getSkeleton();
  fields.notNull("skeleton", skeleton);
  if (fields.isLoading()) setSkeleton(*skeleton);
  fields.unstored(skeleton_);

  const auto listBone = [&](Bone& bone) {
    fields.value(bone);
    if (!fields.isLoading()) return;
    fields.require(bone.node->isWithin(*skeleton), "a bone is outside its skeleton");
    fastenBone(*bone.node);
  };
  fields.each("bones", bones_, [] { return Bone(); }, listBone);
  fields.require(bones_.size() <= limits::meshBones, "a mesh has too many bones");
  fields("drawCache", cache_);
  if (!fields.onlyFindsEdges()) listInfluences(fields);
}

void SkinnedMesh::listInfluences(Fields& fields) {
  fields.capacityOnly("influenceCapacity", influences_);
  fields.key("influences");
  const std::string_view stored = fields.bytes(
      {reinterpret_cast<const char*>(influences_.data()), influences_.size() * sizeof(Influences)});
  if (!fields.isLoading() || stored.empty()) return;
  const std::size_t count = stored.size() / sizeof(Influences);
  fields.require(stored.size() % sizeof(Influences) == 0 && count <= VertexArray::maxVertices,
                 "a skin has the wrong length");
  influences_.resize(count);
  std::memcpy(influences_.data(), stored.data(), stored.size());

  for (const Influences& vertex : influences_) {
    for (std::size_t place = 0; place < vertex.bones.size(); ++place) {
      const float weight = vertex.weights[place];
      const bool isUnused = weight == 0 && vertex.bones[place] == 0;
      fields.require(
          isUnused || (weight >= 0 && weight <= 1 && vertex.bones[place] < bones_.size()),
          "a vertex has a wrong bone or weight");
    }
  }
}

}  // namespace candybar::m3g
