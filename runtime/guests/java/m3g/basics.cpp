// M3G's Graphics3D, Loader, Object3D, Transform and RayIntersection.

#include <variant>

#include "java/m3g/transform.h"
#include "java/members.h"
#include "java/midp/conversions.h"
#include "java/natives.h"
#include "m3g/checks.h"
#include "m3g/user_object.h"
#include "tables/m3g.h"

namespace candybar::jvm {

// What the Loader gives.
template <>
struct Result<std::vector<Ref<m3g::Object3D>>> : Shaped<'l'> {
  static void write(Vm& vm, Slot* slot, const std::vector<Ref<m3g::Object3D>>& roots) {
    slot->ref = &newArrayOf(vm, "javax/microedition/m3g/Object3D", roots);
  }
};

namespace {

Instance& newHashtable(Vm& vm) {
  return construct(vm, "java/util/Hashtable", "()V");
}

void putInHashtable(Vm& vm, Instance& table, Instance& key, Instance& value) {
  callMethod(vm, table, "put", "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;", key,
             value);
}

Instance& boxed(Vm& vm, int number) {
  return construct(vm, "java/lang/Integer", "(I)V", number);
}

Instance& boxed(Vm& vm, bool flag) {
  return callStatic<Instance&>(vm, "java/lang/Boolean", "valueOf", "(Z)Ljava/lang/Boolean;", flag);
}

Instance& propertiesOfRenderer(Vm& vm) {
  Instance& table = newHashtable(vm);
  for (const auto& [name, value] : m3g::Graphics3D::getProperties()) {
    Instance& box = std::visit([&](auto each) -> Instance& { return boxed(vm, each); }, value);
    putInHashtable(vm, table, vm.newString(toUtf16(name)), box);
  }
  return table;
}

int fillReferences(Vm& vm, const m3g::Object3D& object, ObjectArray* array) {
  const std::vector<m3g::Object3D*> found = object.references();
  if (array != nullptr) {
    m3g::checkLength("the array of references", array->length, found.size());
    Instance** element = array->data();
    for (const m3g::Object3D* reference : found) {
      Instance& instance = vm.instanceOf(*reference);
      if (!instance.type->isSubtypeOf(*array->type->component)) throw ArrayStoreException();
      *element++ = &instance;
    }
  }
  return static_cast<int>(found.size());
}

// Stands for any Java object, which its link keeps alive.
class JavaUserObject final : public InJava<m3g::UserObject> {
public:
  JavaUserObject(Vm& vm, Heap& heap) : InJava(vm, heap) {}
};

void setUserObject(Vm& vm, m3g::Object3D& object, Instance* value) {
  object.setUserObject(adaptOrNull<JavaUserObject>(vm, value).get());
}

// The link makes it the same table from now on, also for the object's duplicates.
void linkHashtable(Vm& vm, m3g::UserParameters& parameters) {
  Instance& table = newHashtable(vm);
  for (const m3g::UserParameters::Parameter& parameter : parameters.all()) {
    const Scope scope(vm);
    Instance& key = boxed(vm, parameter.id);
    putInHashtable(vm, table, key, vm.arrayHolding<std::int8_t>(parameter.value));
  }
  // Another thread may have got here first.
  if (parameters.peer() == 0) vm.peers().attachAdapter(table, parameters.classInfo(), &parameters);
}

Ref<m3g::UserObject> userObjectOf(Vm& vm, const m3g::Object3D& object) {
  Ref<m3g::UserObject> value = object.getUserObject();
  auto* parameters = value ? value->as<m3g::UserParameters>() : nullptr;
  if (parameters != nullptr && parameters->peer() == 0) linkHashtable(vm, *parameters);
  return value;
}

constexpr Native graphics3DNatives[] = {
    {"getProperties", bound<propertiesOfRenderer>},
};

constexpr Native object3DNatives[] = {
    {"getReferences", bound<fillReferences>},
    {"setUserObject", bound<setUserObject>},
    {"getUserObject", bound<userObjectOf>},
};

constexpr Native transformNatives[] = {
    {"init", bound<&m3g::Transform::setIdentity>},
    {"init", bound<&m3g::Transform::set>},
    {"set", bound<&m3g::Transform::set>},
    {"set", bound<&m3g::Transform::setElements>},
};

}  // namespace

NativeClasses m3gBasicClasses() {
  return {
      {"javax/microedition/m3g/Graphics3D", nativesOf<tables::graphics3D<Java>, graphics3DNatives>,
       &m3g::Graphics3D::info},
      {"javax/microedition/m3g/Loader", nativesOf<tables::loader<Java>>},
      {.name = "javax/microedition/m3g/Object3D",
       .natives = nativesOf<tables::object3D<Java>, object3DNatives>,
       .subclass = adapterClass<JavaUserObject>},
      {"javax/microedition/m3g/Transform", nativesOf<tables::transform<Java>, transformNatives>},
      {"javax/microedition/m3g/RayIntersection",
       nativesOf<tables::rayIntersection<Java>, onlyInit<&m3g::RayIntersection::create>>},
  };
}

}  // namespace candybar::jvm
