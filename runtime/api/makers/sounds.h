// The sound devices that phones had before MIDP had sound. Each plays one Player at a time.
#pragma once

#include <span>
#include <string_view>

#include "media/mixer.h"
#include "media/player.h"

namespace candybar {

// A realised player. Throws IllegalArgumentException if the bytes cannot be played.
Ref<Player> loadSound(Mixer& mixer, std::string_view bytes);

void setVolumeLevel(Player& player, int level);

// The makers' APIs have no MediaException, so a sound that finds no free channel stays stopped.
void startIfPossible(Player& player);
void restartIfPossible(Player& player);

// Plays Nokia's and Siemens' tones and, apart from those, Siemens' melodies.
class Buzzer {
public:
  explicit Buzzer(Mixer& mixer) : mixer_(mixer) {}

  Mixer& mixer() const { return mixer_; }

  // Stops the last tone, unless it is this one, which the caller then starts.
  void switchTo(Player& tone);

  // For a tone that is about to be closed.
  void forget(const Player& tone);

  // Does nothing for a negative frequency or a duration below 1.
  void playTone(int hertz, int milliseconds);

  // Takes the pairs of Siemens' MelodyComposer.
  Ref<Player> composeMelody(std::span<const int> pairs, int tempo) const;

  // Null only stops the last one.
  void playMelody(Player* melody);

  void listFields(Fields& fields);

private:
  Mixer& mixer_;
  Ref<Player> tone_;
  Ref<Player> melody_;
};

// Plays the clips of Samsung's AudioClip and LG's MediaPlayer. With `strict`, a type, loop count or
// volume outside Samsung's range is an IllegalArgumentException.
class SoundChip {
public:
  explicit SoundChip(Mixer& mixer) : mixer_(mixer) {}

  // The type is from 1 to 3, but the bytes decide the format.
  Ref<Player> load(int type, std::string_view bytes) const;

  // Plays up to 255 times, or for ever if `loop` is 0, at a volume from 0 to 5.
  void play(Player& clip, int loop, int volume);

  void stop(Player& clip);
  void pause(Player& clip);
  void resume(Player& clip);

  void listFields(Fields& fields);

private:
  void checkRange(std::string_view name, int value, int least, int most) const;

  Mixer& mixer_;
  Ref<Player> current_;  // It may be paused, or have ended.
  bool paused_ = false;
};

}  // namespace candybar
