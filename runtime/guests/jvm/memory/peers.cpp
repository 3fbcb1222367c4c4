#include "jvm/memory/peers.h"

#include <algorithm>

#include "jvm/classes/exceptions.h"

namespace candybar::jvm {

Peers::~Peers() {
  for (const Link& link : links_) {
    if (link.object) link.object->setPeer(0);
  }
}

void Peers::attach(Instance& instance, Ref<Object> object) {
  // Crafted code can run a constructor again after it has thrown.
  if (!takesPeer(instance) || objectOf(instance) != nullptr || object->peer() != 0) {
    throw IllegalStateException(instance.type->javaName() + " cannot take this peer");
  }
  const std::uint32_t number = add({std::move(object), &instance});
  static_cast<PeerInstance&>(instance).peer = links_[number].object.get();
}

Object* Peers::findAdapter(const Instance& instance, const ClassInfo& interface) const {
  const auto found = adapters_.find({&instance, &interface});
  return found != adapters_.end() ? links_[found->second].object.get() : nullptr;
}

void Peers::attachAdapter(Instance& instance, const ClassInfo& interface, Ref<Object> adapter) {
  adapters_[{&instance, &interface}] = add({std::move(adapter), &instance, &interface});
}

void Peers::release(std::uint32_t number) {
  const Link link = std::exchange(links_[number], {});
  if (!link.object) return;
  if (link.adapts != nullptr) {
    adapters_.erase({link.instance, link.adapts});
  } else {
    static_cast<PeerInstance*>(link.instance)->peer = nullptr;
  }
  link.object->setPeer(0);
  free(number);
}

std::uint32_t Peers::reserve() {
  if (freeNumbers_.empty()) {
    links_.emplace_back();
    return static_cast<std::uint32_t>(links_.size() - 1);
  }
  std::ranges::pop_heap(freeNumbers_, std::greater());
  const std::uint32_t number = freeNumbers_.back();
  freeNumbers_.pop_back();
  return number;
}

void Peers::free(std::uint32_t number) {
  freeNumbers_.push_back(number);
  std::ranges::push_heap(freeNumbers_, std::greater());
}

std::uint32_t Peers::add(Link link) {
  const std::uint32_t number = reserve();
  link.object->setPeer(number);
  links_[number] = std::move(link);
  return number;
}

}  // namespace candybar::jvm
