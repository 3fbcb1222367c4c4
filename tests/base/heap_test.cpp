#include "base/heap.h"

#include "base/exceptions.h"
#include "base/fields.h"
#include "support/catch.h"

namespace candybar {
namespace {

class Link final : public Object {
public:
  static constexpr ClassInfo info{"Link", &Object::info};
  explicit Link(Heap& heap) : Object(heap, info) {}
  Ref<Link> next;

private:
  void listFields(Fields& fields) override { fields("next", next); }
};

TEST_CASE("The heap counts live, peak and created objects by class") {
  Heap heap;
  Ref<Link> kept = new Link(heap);
  Ref<Link>(new Link(heap)).reset();
  Ref<Link>(new Link(heap)).reset();

  const Tally tally = heap.tally(Link::info);
  CHECK(tally.live == 1);
  CHECK(tally.peak == 2);
  CHECK(tally.created == 3);
  kept.reset();
  CHECK(heap.used() == 0);
}

TEST_CASE("A root is an object held by something other than an edge or its peer") {
  Heap heap;
  const Ref<Link> root = new Link(heap);
  root->next = new Link(heap);
  const Ref<Link> heldByGuest = new Link(heap);
  heldByGuest->setPeer(7);

  CHECK(heap.roots() == std::vector<const Object*>{root.get()});
}

TEST_CASE("A charge that does not fit runs the collector before it fails") {
  Heap heap(1000);
  heap.charge(800);
  CHECK_THROWS_AS(heap.charge(300), OutOfMemoryError);
  CHECK(heap.used() == 800);

  heap.setCollector([&] { heap.refund(800); });
  heap.charge(300);
  CHECK(heap.used() == 300);
  CHECK(heap.peak() == 800);
}

}  // namespace
}  // namespace candybar
