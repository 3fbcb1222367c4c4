// Every class of the library that has native methods.
#pragma once

#include <vector>

#include "jvm/native.h"

namespace candybar::jvm {

using NativeClasses = std::vector<NativeClass>;

// Object, Class, System, Thread, Timer, MIDlet and the like.
NativeClasses machineNatives();

// Text, numbers, collections and streams.
NativeClasses cldcNatives();

// Screens, games, record stores, sound and the makers' own classes.
NativeClasses midpNatives();

}  // namespace candybar::jvm
