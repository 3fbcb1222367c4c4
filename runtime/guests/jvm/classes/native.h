// How the library's native methods are listed. binding.h makes the entries.
#pragma once

#include <span>
#include <string_view>

#include "base/object.h"
#include "jvm/classes/values.h"

namespace candybar::jvm {

class Loader;
class Vm;

// The arguments start with the receiver, if there is one.
using NativeFunction = Slot (*)(Vm& vm, const Slot* arguments);

struct Binding {
  NativeFunction function;

  // One letter for each argument, and one for the result: I for what fits an int, J, F, D and V
  // as in a descriptor, T for a String, M for M3G's Transform, L for any object, and an array's
  // element type in lower case. A binding serves only a method of its shape, so it never misreads
  // an argument.
  std::string_view shape;
};

struct Native {
  // Where shapes cannot tell overloads apart, the start of the descriptor follows the name:
  // "collidesWith(Ljavax/microedition/lcdui/Image;".
  std::string_view name;
  Binding binding;
};

// Whether an object's fields are as the natives of its class take them to be. Java's code keeps
// them so, but a keyframe may hold anything of the right types.
using InstanceCheck = bool (*)(const Loader& loader, const Instance& instance);

// The C++ subclass through which the core calls the objects of a Java class or interface.
struct CoreSubclass {
  const ClassInfo* info = nullptr;
  Ref<Object> (*makeBlank)(Vm& vm) = nullptr;  // See StoredClass.
  bool isAdapter = false;                      // See Peers.
};

struct NativeClass {
  std::string_view name;  // As in "java/lang/String".
  std::span<const Native> natives;

  // Core objects of this class that reach Java with no peer get an instance of this Java class,
  // on which no constructor runs.
  const ClassInfo* core = nullptr;

  // For loading keyframes.
  CoreSubclass subclass;
  InstanceCheck check = nullptr;
};

}  // namespace candybar::jvm
