#pragma once

#include "system/machine.h"

namespace candybar {

// The phone's speaker, and all that plays through it.
class Mixer {
public:
  explicit Mixer(Machine& machine);

  // Manager.playTone.
  void playTone(int /*note*/, int /*duration*/, int /*volume*/) {}

  // Whether anything can be heard at this moment.
  bool isSounding() const { return false; }

  // Lets go of the MIDlet's objects, once no thread is left.
  void release() {}
};

}  // namespace candybar
