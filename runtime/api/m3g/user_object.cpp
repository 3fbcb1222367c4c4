#include "m3g/user_object.h"

#include "base/fields.h"

namespace candybar::m3g {

Ref<UserParameters> UserParameters::create(Heap& heap) {
  return new UserParameters(heap);
}

void UserParameters::add(int id, std::span<const std::int8_t> value) {
  Parameter parameter(heap());
  parameter.id = id;
  parameter.value.assign(value.begin(), value.end());
  parameters_.push_back(std::move(parameter));
}

void UserParameters::Parameter::listFields(Fields& fields) {
  fields("id", id);
  fields("value", value);
}

void UserParameters::listFields(Fields& fields) {
  fields("parameters", parameters_);
}

}  // namespace candybar::m3g
