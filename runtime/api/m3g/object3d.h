// The classes of JSR 184 keep its method names, defaults and exceptions. A parameter that may be
// null is a pointer or an optional. Methods with other names are for the renderer and the loader.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/heap.h"
#include "m3g/user_object.h"

namespace candybar {
struct Machine;
}

namespace candybar::m3g {

class AnimationTrack;

// Anything that can be part of a 3D world.
class Object3D : public Object {
public:
  static constexpr ClassInfo info{"Object3D", &Object::info};

  int getUserID() const { return userId_; }
  void setUserID(int userId) { userId_ = userId; }

  UserObject* getUserObject() const { return userObject_.get(); }
  void setUserObject(UserObject* userObject) { userObject_ = userObject; }

  // A node's descendants are duplicated with it. Whatever else it refers to is shared.
  virtual Ref<Object3D> duplicate() const { return copy(); }

  // The first with this ID, in the order of `reachable`. Null if there is none.
  Object3D* find(int userId);

  int getReferences(std::optional<std::span<Object3D*>> references) const;

  // These three are defined with the rest of animation, in animation/.
  int animate(Machine& machine, int time);
  void addAnimationTrack(Ref<AnimationTrack> track);
  void removeAnimationTrack(const AnimationTrack* track);

  AnimationTrack* getAnimationTrack(int index) const;
  int getAnimationTrackCount() const { return static_cast<int>(tracks_.size()); }

  std::span<const Ref<AnimationTrack>> tracks() const { return tracks_; }

  // What getReferences gives: no null, parent or alignment reference, but perhaps an object twice.
  std::vector<Object3D*> references() const;

  // This object and all that its references lead to, depth first and once each.
  std::vector<Object3D*> reachable();

protected:
  // What a visit to one object counts as, for Heap::noteWork.
  static constexpr std::size_t workPerObject = 256;

  Object3D(Heap& heap, const ClassInfo& classInfo);
  Object3D(const Object3D& original);
  ~Object3D() override;
  void listFields(Fields& fields) override;

  // A new object from the class's copy constructor.
  virtual Ref<Object3D> copy() const = 0;

  // Appends the direct references, after those of the base class. They may be null.
  virtual void listReferences(std::vector<Object3D*>& references) const;

private:
  template <class Predicate>
  std::span<Object3D* const> visitUntil(const Predicate& isLast);
  std::span<Object3D* const> visitAll();

  int userId_ = 0;
  bool isVisited_ = false;  // Only during visitUntil.
  Ref<UserObject> userObject_;
  HeapVector<Ref<AnimationTrack>> tracks_;
};

}  // namespace candybar::m3g
