#pragma once

#include <cstdint>
#include <string_view>

#include "makers/sounds.h"

namespace candybar::nokia {

enum class SoundState { playing = 0, stopped = 1, uninitialized = 3 };

// Turns the events of one Sound's players into changes of its state.
class SoundListener : public PlayerListener {
public:
  static constexpr ClassInfo info{"SoundListener", &PlayerListener::info};

  virtual void soundStateChanged(SoundState state) = 0;

protected:
  explicit SoundListener(Heap& heap) : PlayerListener(heap, info) {}
  void listFields(Fields& fields) override;

private:
  friend class Sound;

  void playerUpdate(Player& player, std::string_view event, const PlayerEventData& data) final;
  void report(SoundState state);

  SoundState reported_ = SoundState::uninitialized;
  bool isEndless_ = false;
};

// com.nokia.mid.sound.Sound: a tone, a ringing tone or a WAV file. Each tone stops the last.
class Sound final : public Object {
public:
  static constexpr ClassInfo info{"Sound", &Object::info};

  static constexpr int FORMAT_TONE = 1;
  static constexpr int FORMAT_WAV = 5;

  // It starts uninitialized.
  static Ref<Sound> create(Buzzer& buzzer);

  static int getConcurrentSoundCount(int format);

  // These release the old sound first, even if they then throw IllegalArgumentException.
  void initTone(int hertz, std::int64_t milliseconds);
  void initFile(std::string_view bytes, int format);

  // Plays from the start so many times, or for ever if that is 0.
  void play(int loop);
  void stop();
  void resume();  // A tone goes back to its start.
  void release();
  SoundState getState() const;

  int getGain() const { return gain_; }
  void setGain(int gain);

  // Takes null too.
  void setSoundListener(Ref<SoundListener> listener);

private:
  static constexpr int fullGain = 255;

  explicit Sound(Buzzer& buzzer);
  void listFields(Fields& fields) override;

  void load(Ref<Player> player, bool isTone);

  Buzzer& buzzer_;
  Ref<Player> player_;  // Null while it is uninitialized.
  Ref<SoundListener> listener_;
  int gain_ = fullGain;
  bool isTone_ = false;
  bool isEndless_ = false;
  bool wasPlayed_ = false;
};

}  // namespace candybar::nokia
