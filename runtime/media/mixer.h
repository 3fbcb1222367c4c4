#pragma once

#include "media/sound_output.h"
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

  // For the driver, between runs. Listening changes nothing that a MIDlet can see.

  // From the phone's current time on, the output gets `sampleRate` frames for each emulated
  // second, at full volume. It must outlive the phone, or be detached.
  void attach(SoundOutput& /*output*/) {}

  // With no output nothing is synthesised, so detach to mute or to fast-forward.
  void detach() {}

  // Gives the output the frames up to the phone's current time.
  void render() {}

  // Drops those frames instead.
  void skip() {}
};

}  // namespace candybar
