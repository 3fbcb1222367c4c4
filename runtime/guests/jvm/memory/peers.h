#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "base/object.h"
#include "jvm/classes/class.h"

namespace candybar::jvm {

// Links Java objects with the core objects that they stand for.
//
// A library class that has a core side says so by declaring `private int peer`. The core's
// Object::peer is the number of their link, and the two live and die together. An adapter is a core
// object that implements a listener by calling any Java object, and is linked one way only.
class Peers {
public:
  struct Link {
    Ref<Object> object;  // Null in a free entry.
    Instance* instance = nullptr;
    const ClassInfo* adapts = nullptr;  // The interface, for an adapter.
  };

  Peers() : links_(1) {}
  ~Peers();
  Peers(const Peers&) = delete;
  Peers& operator=(const Peers&) = delete;

  // Links the two, which must have no peers yet.
  void attach(Instance& instance, Ref<Object> object);

  // Null if it has none.
  static Object* objectOf(const Instance& instance) {
    return takesPeer(instance) ? static_cast<const PeerInstance&>(instance).peer : nullptr;
  }

  // The instance's adapter for a core interface, if the core still holds one.
  Object* findAdapter(const Instance& instance, const ClassInfo& interface) const;
  void attachAdapter(Instance& instance, const ClassInfo& interface, Ref<Object> adapter);

  // For the collector. Numbers start at 1.
  std::span<const Link> links() const { return links_; }
  void release(std::uint32_t number);

  // The lowest number that is not in use, and the reverse.
  std::uint32_t reserve();
  void free(std::uint32_t number);

private:
  static bool takesPeer(const Instance& instance) {
    return instance.type->tracing == Class::Tracing::peer;
  }

  std::uint32_t add(Link link);

  std::vector<Link> links_;
  std::vector<std::uint32_t> freeNumbers_;  // A heap, with the lowest on top.
  std::map<std::pair<const Instance*, const ClassInfo*>, std::uint32_t> adapters_;
};

}  // namespace candybar::jvm
