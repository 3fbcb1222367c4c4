#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "jvm/classes/library.h"

struct zip;

namespace candybar::jvm {

// The class library that is built into the program.
class BuiltInLibrary final : public Library {
public:
  BuiltInLibrary();

  std::optional<std::string> read(const std::string& path) const override;
  NativeFunction nativeFor(const Method& method) const override;
  std::string_view classNameFor(const ClassInfo& core) const override;
  InstanceCheck checkFor(const Class& type) const override;
  const ClassInfo* interfaceAdaptedBy(const Object& object) const override;
  bool canResume(const Method& native) const override;

  // Null if there is none.
  const CoreSubclass* subclassStoredAs(std::string_view name) const;

  std::vector<std::string> list() const;

private:
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::vector<NativeClass> natives_;
};

}  // namespace candybar::jvm
