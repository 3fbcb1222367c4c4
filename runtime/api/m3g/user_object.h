#pragma once

#include <cstdint>
#include <span>

#include "base/heap.h"

namespace candybar::m3g {

// What a MIDlet attaches to an Object3D. Each guest has a subclass that stands for any of its
// values.
class UserObject : public Object {
public:
  static constexpr ClassInfo info{"UserObject", &Object::info};

protected:
  explicit UserObject(Heap& heap, const ClassInfo& classInfo = info) : Object(heap, classInfo) {}
};

// The user object that a file gives: byte arrays by number. A guest turns it into its own table.
class UserParameters final : public UserObject {
public:
  static constexpr ClassInfo info{"UserParameters", &UserObject::info};

  struct Parameter {
    explicit Parameter(Heap& heap) : value(heap) {}
    void listFields(Fields& fields);

    int id = 0;
    HeapVector<std::int8_t> value;
  };

  static Ref<UserParameters> create(Heap& heap);

  // Does not look for an earlier parameter with this ID.
  void add(int id, std::span<const std::int8_t> value);
  std::span<const Parameter> all() const { return parameters_; }

private:
  explicit UserParameters(Heap& heap) : UserObject(heap, info), parameters_(heap) {}
  void listFields(Fields& fields) override;

  HeapVector<Parameter> parameters_;
};

}  // namespace candybar::m3g
