#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "media/sound_output.h"
#include "system/machine.h"

namespace candybar {

class PlayerEvents;
class Voice;
struct MixFrame;

// The phone's speaker, and all that plays through it.
class Mixer {
public:
  explicit Mixer(Machine& machine);
  ~Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  // Manager.playTone. The duration is in milliseconds, and the volume is brought within 0 to 100.
  // Throws IllegalArgumentException for a note outside 0 to 127 or a duration below 1.
  void playTone(int note, int duration, int volume);

  // Whether a tone or a player is playing now, at a volume above zero. This can be true even while
  // no thread is running.
  bool isSounding() const { return soundingVoice() != nullptr; }

  // The one of those that began first, or null.
  const Voice* soundingVoice() const;

  // Lets go of the MIDlet's objects, once no thread is left.
  void release();

  // The following are for the front end, between runs. They change nothing that a MIDlet can
  // observe.

  // From the phone's current time on, the output gets `sampleRate` frames for each emulated
  // second, at full volume. It must outlive the phone, or be detached.
  void attach(SoundOutput& output);

  // With no output nothing is synthesised, so detach to mute or to fast-forward.
  void detach();

  // Gives the output the frames up to the phone's current time.
  void render();

  // Drops those frames instead.
  void skip();

  // For players.

  Machine& machine() const { return machine_; }

  // Each of these first renders the sound up to now. So the change lands on the right sample,
  // however seldom the front end asks for sound.
  void add(const std::shared_ptr<Voice>& voice);
  void setGain(Voice& voice, float gain);
  // Mixes the voice's last frames ahead of time, so that it can be destroyed at once, with or
  // without an output.
  void remove(Voice& voice);

  // The first call starts the thread that calls PlayerListeners.
  PlayerEvents& playerEvents();

  // The clock must have been loaded before either. If an output was attached on saving, and one is
  // attached before the loaded phone runs, the very same samples follow.
  void listFields(Fields& fields);
  // Lists the fields of a voice that is playing, and on loading adds it.
  void listVoice(Fields& fields, const std::shared_ptr<Voice>& voice);

private:
  struct Tone;

  void mixUpToNow();
  void listAhead(Fields& fields);
  SoundFrame limit(MixFrame frame);

  Machine& machine_;
  std::unique_ptr<PlayerEvents> playerEvents_;
  std::vector<Tone> tones_;                     // Oldest first. Some may have ended.
  std::vector<std::shared_ptr<Voice>> voices_;  // By serial.
  SoundOutput* output_ = nullptr;
  std::optional<Time> loadedAt_;  // Set while it is just as a keyframe left it, in mid-mix.
  std::int64_t nextFrame_ = 0;
  std::vector<MixFrame> ahead_;  // The fade-outs of removed voices, from nextFrame_ on.
  float peak_ = 1;               // The recent loudest sample, or full scale if that is more.
};

}  // namespace candybar
