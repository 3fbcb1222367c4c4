// How a keyframe lists the classes, and refers to them and their members.

#include "base/fields.h"
#include "jvm/classes/loader.h"

namespace candybar::jvm {
namespace {

// As [class, name, descriptor]. Null if this release's class has no such member.
template <class Member>
void listMember(Loader& loader, Fields& fields, Member*& member,
                Member* (Class::*find)(std::string_view, std::string_view)) {
  Class* owner = member != nullptr ? member->owner : nullptr;
  const MemberInfo present = member != nullptr ? *member : MemberInfo{};
  fields.beginList(3);
  loader.listClass(fields, owner);
  const std::string_view name = fields.bytes(present.name);
  const std::string_view descriptor = fields.bytes(present.descriptor);
  fields.end();
  if (fields.isLoading()) member = owner->isLoaded() ? (owner->*find)(name, descriptor) : nullptr;
}

}  // namespace

// Classes are loaded again from their files. Methods are translated when they are next called.
void Loader::listFields(Fields& fields) {
  listClasses(fields);

  fields.key("methodsRun");
  enrolled_.resize(fields.beginList(enrolled_.size()));
  for (std::size_t number = 0; number < enrolled_.size(); ++number) {
    if (!fields.exists(enrolled_[number] != nullptr)) continue;
    listMethod(fields, enrolled_[number]);
    if (enrolled_[number] != nullptr) enrolled_[number]->number = static_cast<int>(number);
  }
  fields.end();

  std::size_t codeBytes = codeBytes_;
  fields.within("codeBytes", codeBytes, 0, heap_.limit());
  if (fields.isLoading()) chargeForCode(codeBytes);
  fields.unstored(library_, suite_, interfaceCalls_, classes_, byName_, primitiveArrays_, charged_,
                  depth_);
}

void Loader::listClasses(Fields& fields) {
  enum class Progress { named, tried, initialised, erroneous };
  constexpr std::array<std::string_view, 4> names{"named", "tried", "initialised", "erroneous"};
  const auto progressOf = [](const Class& type) {
    if (type.state == Class::State::named) return Progress::named;
    if (type.state == Class::State::initialised) return Progress::initialised;
    return type.state == Class::State::erroneous ? Progress::erroneous : Progress::tried;
  };

  fields.key("classes");
  std::vector<Progress> progress(fields.beginList(classes_.size()));
  for (std::size_t number = 0; number < progress.size(); ++number) {
    fields.beginRecord();
    fields.key("name");
    const Class& type =
        named(fields.bytes(fields.isLoading() ? std::string_view() : classes_[number]->name));
    fields.require(std::cmp_equal(type.number, number), "the classes are out of order");
    progress[number] = progressOf(type);
    fields.oneOf("state", progress[number], names);
    fields.end();
  }
  fields.end();
  if (!fields.isLoading()) return;

  for (std::size_t number = 0; number < progress.size(); ++number) {
    if (progress[number] == Progress::named) continue;
    // A later library may lack a class. That matters only if the rest refers to it.
    Class& type = *classes_[number];
    if (!tryLoad(type) || progress[number] == Progress::tried) continue;
    const bool hasFailed = progress[number] == Progress::erroneous;
    type.state = hasFailed ? Class::State::erroneous : Class::State::initialised;
  }
}

void Loader::listClass(Fields& fields, Class*& type) const {
  const int present = fields.isLoading() ? 0 : type->number;
  type = classes_[fields.integer(present, 0, std::ssize(classes_) - 1)].get();
}

void Loader::listLoaded(Fields& fields, Class*& type) const {
  listClass(fields, type);
  if (fields.isLoading() && !type->isLoaded()) {
    fields.refuse("the class " + type->javaName() + " cannot be loaded");
  }
}

void Loader::listMethod(Fields& fields, Method*& method) {
  listMember(*this, fields, method, &Class::declaredMethod);
}

void Loader::listField(Fields& fields, Field*& field) {
  listMember(*this, fields, field, &Class::declaredField);
  fields.require(field != nullptr, "a Java class lacks a field");
}

}  // namespace candybar::jvm
