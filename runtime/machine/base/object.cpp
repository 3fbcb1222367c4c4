#include "base/object.h"

#include <stdexcept>

#include "base/fields.h"
#include "base/heap.h"

namespace candybar {
namespace {

// Notes the references among an object's fields, and changes nothing.
class EdgeFinder final : public Fields {
public:
  EdgeFinder(Heap& heap, std::vector<const Object*>& targets)
      : Fields(Purpose::edges, heap), targets_(targets) {}

  Object* reference(Object* present, const ClassInfo& /*expected*/) override {
    if (present != nullptr) targets_.push_back(present);
    return present;
  }

  void key(std::string_view /*name*/) override {}
  std::int64_t integer(std::int64_t present, std::int64_t /*least*/,
                       std::int64_t /*most*/) override {
    return present;
  }
  double real(double present) override { return present; }
  bool boolean(bool present) override { return present; }
  std::string_view bytes(std::string_view present) override { return present; }
  bool exists(bool present) override { return present; }
  void beginRecord() override {}
  std::size_t beginList(std::size_t present) override { return present; }
  void end() override {}
  void refuse(std::string_view problem) override { throw std::logic_error(std::string(problem)); }

private:
  std::vector<const Object*>& targets_;
};

}  // namespace

Object::Object(Heap& heap, const ClassInfo& classInfo) : heap_(heap), class_(classInfo) {
  heap_.enrol(*this);
}

Object::~Object() {
  heap_.withdraw(*this);
}

void Object::destroy() const {
  delete this;
}

std::vector<const Object*> Object::edges() const {
  std::vector<const Object*> targets = countedEdges();
  listUncountedEdges(targets);
  return targets;
}

std::vector<const Object*> Object::countedEdges() const {
  // A collection asks each object of a scene, and growing the list would take much of its time.
  constexpr std::size_t usualMost = 8;
  std::vector<const Object*> targets;
  targets.reserve(usualMost);
  EdgeFinder finder(heap_, targets);
  const_cast<Object*>(this)->listFields(finder);
  return targets;
}

}  // namespace candybar
