#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/heap.h"
#include "media/controls.h"
#include "media/player_listener.h"
#include "media/sound_source.h"

namespace candybar {

class Mixer;
class PlayerEvents;
class Voice;

// javax.microedition.media.Player. Times are in microseconds. Once it is closed, everything but
// getState and close throws IllegalStateException.
class Player final : public Object {
public:
  static constexpr ClassInfo info{"Player", &Object::info};

  static constexpr int CLOSED = 0;
  static constexpr int UNREALIZED = 100;
  static constexpr int REALIZED = 200;
  static constexpr int PREFETCHED = 300;
  static constexpr int STARTED = 400;
  static constexpr std::int64_t TIME_UNKNOWN = -1;

  // MIDlets create players through Manager.
  static Ref<Player> create(Mixer& mixer, SoundSource::Pointer sound);
  // To load a keyframe into.
  static Ref<Player> createBlank(Mixer& mixer);
  ~Player() override;

  // Each of these also does the steps before it, and never returns to an earlier state.
  void realize();
  void prefetch();
  void start();  // Throws MediaException if too many are playing.

  void stop();
  void deallocate();
  void close();
  int getState();

  // -1 is endless. Throws IllegalArgumentException for 0 or less than that, and
  // IllegalStateException while started.
  void setLoopCount(int count);

  std::int64_t getDuration() const;
  std::int64_t getMediaTime();

  // These throw IllegalStateException before the player is realised.
  std::int64_t setMediaTime(std::int64_t time);
  const std::string& getContentType() const;
  Ref<Control> getControl(std::string_view type);  // Null if it has no such control.
  std::vector<Ref<Control>> getControls();

  // Null is ignored, and so is a listener that is there already.
  void addPlayerListener(const Ref<PlayerListener>& listener);
  void removePlayerListener(const PlayerListener* listener);

  std::span<const Ref<PlayerListener>> listeners() const { return listeners_; }
  bool hasListener(const PlayerListener& listener) const;

private:
  friend class Control;
  friend class PlayerEvents;
  friend class ToneControl;
  friend class VolumeControl;

  struct Volume {
    int level = 100;
    bool muted = false;

    float gain() const;
    bool operator==(const Volume&) const = default;
    void listFields(Fields& fields);
  };

  Player(Mixer& mixer, SoundSource::Pointer sound);
  void listFields(Fields& fields) override;

  PlayerEvents& events() const;
  Time now() const;
  bool ignoresCalls() const;
  void checkOpen() const;
  void checkRealized() const;

  void startVoice();
  void stopVoice();
  void leaveStarted();

  // For PlayerEvents: when the next end of media that matters is due, and how to handle it.
  Time nextEnd() const;
  void passEnd();

  // For the controls.
  void setVolume(Volume volume, VolumeControl& control);
  void setToneSequence(std::string_view sequence);

  Mixer& mixer_;
  int state_ = UNREALIZED;
  SoundSource::Pointer sound_;     // Until it is closed.
  std::shared_ptr<Voice> voice_;   // While it is started.
  std::int64_t passesPosted_ = 0;  // How many of the voice's ends have been reported.
  std::int64_t passes_;            // The loop count.

  // Where the next voice begins.
  Time position_{};
  std::int64_t passesLeft_;

  Volume volume_;
  Control* volumeControl_ = nullptr;
  Control* toneControl_ = nullptr;
  HeapVector<Ref<PlayerListener>> listeners_;
};

}  // namespace candybar
