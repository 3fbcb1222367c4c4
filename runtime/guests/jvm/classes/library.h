#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "jvm/classes/class.h"

namespace candybar::jvm {

// The class library that the machine runs on: its files and its native methods.
class Library {
public:
  virtual ~Library() = default;

  // Takes a path such as "java/lang/Object.class".
  virtual std::optional<std::string> read(const std::string& path) const = 0;

  // Null if no binding has the method's name and shape.
  virtual NativeFunction nativeFor(const Method& method) const = 0;

  // The class that stands for core objects of this kind, or nothing.
  virtual std::string_view classNameFor(const ClassInfo& core) const = 0;

  // The rest is for keyframes.

  // That of the class or of a superclass, or null.
  virtual InstanceCheck checkFor(const Class& type) const = 0;

  // Null unless the object is an adapter.
  virtual const ClassInfo* interfaceAdaptedBy(const Object& object) const = 0;

  // Whether the native can be called again to go back into a wait: see Activity.
  virtual bool canResume(const Method& native) const = 0;
};

}  // namespace candybar::jvm
