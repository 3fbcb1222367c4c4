#pragma once

#include "jvm/classes/class.h"

namespace candybar::jvm {

// Runs the static initialisers of a loaded class and its superclasses, unless they have run or the
// current thread is running them. Waits if another thread is. Throws JavaException if one fails,
// and NoClassDefFoundError from then on.
void initialise(Vm& vm, Class& type);

// The java.lang.Class that stands for a class, and the reverse.
Instance& mirrorOf(Vm& vm, Class& type);
Class& classMirroredBy(Vm& vm, const Instance& mirror);

// The InstanceCheck of java.lang.Class.
bool isTrueMirror(const Loader& loader, const Instance& mirror);

}  // namespace candybar::jvm
