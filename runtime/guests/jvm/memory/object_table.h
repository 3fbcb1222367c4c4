#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/fields.h"
#include "jvm/memory/collector.h"

namespace candybar::jvm {

// Java's objects in a keyframe, where a reference is a place in one list, counted from 1.
//
// Saving numbers each object when it is first referred to, so the list is written last. Loading
// reads it first. Every loaded reference is checked against the type of what holds it.
class ObjectTable {
public:
  ObjectTable(Fields& fields, const Roots& roots, Collector& collector)
      : fields_(fields), roots_(roots), collector_(collector) {}

  // The next value. The type is null if nothing has named it, so that only null is of it.
  void reference(Instance*& reference, const Class* type);
  void anyReference(Instance*& reference);

  // All but the threads' references. Garbage counts too if the MIDlet could tell when it is freed.
  void listRoots();

  void saveObjects();
  void loadObjects();

  // Of what the library's natives take for granted. It comes after listRoots.
  void checkObjects() const;

private:
  struct StoredField {
    const Field* field;
    const Class* type;  // Of a reference.
  };
  using Layout = std::vector<StoredField>;

  StoredField storedField(const Field& field) const;
  const Layout& layoutOf(const Class& type);
  void saveLayouts();
  void loadLayouts();
  Instance& allocateStored();
  void listObject(Instance& object);
  void listValue(const StoredField& stored, void* value, int bytes);
  void listLocks();
  void listStatics();
  void listStatics(Class& type);
  void listPeers();
  void listStrings();

  Fields& fields_;
  Roots roots_;
  Collector& collector_;
  std::vector<Instance*> objects_;
  std::unordered_map<const Instance*, std::int64_t> numbers_;  // While saving.
  std::vector<std::optional<Layout>> layouts_;                 // By the class's number.
};

}  // namespace candybar::jvm
