#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <cstdint>
#include <string>
#include <vector>

#include "base/class_info.h"

namespace candybar {

class Fields;
class Heap;
class Object;

// A counted reference. It can be made from a plain pointer at any time.
template <class T>
using Ref = boost::intrusive_ptr<T>;

// Anything that a guest can hold. Subclasses have a static `info` and are made by
// static factories. An object must not outlive its heap.
class Object {
public:
  static constexpr ClassInfo info{"Object"};

  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  Heap& heap() const { return heap_; }
  const ClassInfo& classInfo() const { return class_; }

  // This object as a T, or null if it is something else.
  template <class T>
  T* as() {
    return class_.isA(T::info) ? static_cast<T*>(this) : nullptr;
  }

  // The number of the guest's handle for this object, or 0 if it has none. While it is set, the
  // guest holds exactly one reference.
  std::uint32_t peer() const { return peer_; }
  void setPeer(std::uint32_t peer) { peer_ = peer; }

  // What this object keeps alive: once for each reference that it holds, and its uncounted edges.
  std::vector<const Object*> edges() const;

  // Lists every member, after those of the base class: see fields.h. The target of a Ref that is
  // left out counts as a root, so a cycle through it is not collected until the MIDlet is
  // destroyed.
  virtual void listFields(Fields& /*fields*/) {}

  // What a keyframe calls its C++ class, where several share one ClassInfo. See StoredClass.
  virtual std::string storedName() const { return std::string(class_.name); }

protected:
  // Throws OutOfMemoryError.
  Object(Heap& heap, const ClassInfo& classInfo);
  virtual ~Object();

  // Appends objects whose handles the guest must keep while this one is in use, though it holds no
  // reference to them. That is how a child keeps its parent, where a reference would form a cycle.
  virtual void listUncountedEdges(std::vector<const Object*>& /*targets*/) const {}

private:
  friend class Heap;

  std::vector<const Object*> countedEdges() const;

  friend void intrusive_ptr_add_ref(const Object* object) { ++object->references_; }
  friend void intrusive_ptr_release(const Object* object) {
    if (--object->references_ == 0) object->destroy();
  }
  void destroy() const;

  Heap& heap_;
  const ClassInfo& class_;
  mutable std::uint32_t references_ = 0;
  std::uint32_t peer_ = 0;
  std::uint32_t index_ = 0;  // Where the heap lists it.
};

}  // namespace candybar
