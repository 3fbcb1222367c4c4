#include "m3g/object3d.h"

#include <algorithm>

#include "base/fields.h"
#include "m3g/animation/animation_track.h"
#include "m3g/checks.h"

namespace candybar::m3g {
namespace {

// Kept from one walk to the next, so that animating a frame allocates nothing.
thread_local struct {
  std::vector<Object3D*> visited;
  std::vector<Object3D*> waiting;
} walkLists;

}  // namespace

Object3D::Object3D(Heap& heap, const ClassInfo& classInfo)
    : Object(heap, classInfo), tracks_(heap) {}

Object3D::Object3D(const Object3D& original)
    : Object(original.heap(), original.classInfo()),
      userId_(original.userId_),
      userObject_(original.userObject_),
      tracks_(original.tracks_) {}

Object3D::~Object3D() = default;

// Returns the objects in the order of their visits. It stops after one for which `isLast` holds.
// Each is visited once, or the time would multiply at every level whose objects are shared.
// The result lasts until the next walk.
template <class Predicate>
std::span<Object3D* const> Object3D::visitUntil(const Predicate& isLast) {
  auto& [visited, waiting] = walkLists;
  visited.clear();
  waiting.assign(1, this);
  std::size_t steps = 0;
  for (; !waiting.empty(); ++steps) {
    Object3D* object = waiting.back();
    waiting.pop_back();
    if (object == nullptr || std::exchange(object->isVisited_, true)) continue;
    visited.push_back(object);
    if (isLast(*object)) break;
    const auto others = std::ssize(waiting);
    object->listReferences(waiting);
    std::reverse(waiting.begin() + others, waiting.end());
  }
  for (Object3D* object : visited) object->isVisited_ = false;
  heap().noteWork(workPerObject * visited.size() +
                  sizeof(std::uint64_t) * (steps + waiting.size()));
  return visited;
}

std::span<Object3D* const> Object3D::visitAll() {
  return visitUntil([](const Object3D& /*object*/) { return false; });
}

std::vector<Object3D*> Object3D::reachable() {
  const std::span<Object3D* const> visited = visitAll();
  return {visited.begin(), visited.end()};
}

Object3D* Object3D::find(int userId) {
  const auto isSought = [userId](const Object3D& object) { return object.userId_ == userId; };
  Object3D* last = visitUntil(isSought).back();
  return isSought(*last) ? last : nullptr;
}

void Object3D::listReferences(std::vector<Object3D*>& references) const {
  for (const Ref<AnimationTrack>& track : tracks_) references.push_back(track.get());
}

std::vector<Object3D*> Object3D::references() const {
  std::vector<Object3D*> found;
  listReferences(found);
  heap().noteWork(workPerObject * found.size());
  std::erase(found, nullptr);
  return found;
}

int Object3D::getReferences(std::optional<std::span<Object3D*>> references) const {
  const std::vector<Object3D*> found = this->references();
  if (references) {
    checkLength("the array of references", references->size(), found.size());
    std::ranges::copy(found, references->begin());
  }
  return static_cast<int>(found.size());
}

AnimationTrack* Object3D::getAnimationTrack(int index) const {
  checkIndex("animation track", index, tracks_.size());
  return tracks_[index].get();
}

void Object3D::listFields(Fields& fields) {
  fields("userId", userId_);
  fields("userObject", userObject_);
  fields.added("tracks", tracks_,
               [this](const Ref<AnimationTrack>& track) { addAnimationTrack(track); });
  fields.unstored(isVisited_);
}

}  // namespace candybar::m3g
