#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "media/sound_output.h"
#include "media/sound_source.h"
#include "media/stream.h"

namespace candybar {

using SoundFrames = std::chrono::duration<std::int64_t, std::ratio<1, sampleRate>>;

// How many sound frames come before this time. Whole seconds are multiplied separately, to avoid
// overflow.
constexpr std::int64_t framesBefore(Time time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
  return (seconds + std::chrono::ceil<SoundFrames>(time - seconds)).count();
}

// MIDP's volumes are linear, from 0 to 100.
constexpr int clampVolume(int volume) {
  return std::clamp(volume, 0, 100);
}
constexpr float gainOf(int volume) {
  return static_cast<float>(clampVolume(volume)) / 100;
}

// A clip that is playing. Its position and its end are computed from the clock alone. Samples are
// made only for the frames that are asked for.
class Voice {
public:
  static constexpr std::int64_t endless = INT64_MAX;

  // Plays from `position`, and reaches the clip's end `passes` times.
  Voice(SoundSource::Pointer sound, Time now, Time position, std::int64_t passes, float gain);
  // To load a keyframe into.
  explicit Voice(SoundSource::Pointer sound) : Voice(std::move(sound), {}, {}, 1, 0) {}

  // When it has reached the clip's end so many times, which may be `never`.
  Time endOfPass(std::int64_t count) const;
  Time end() const { return endOfPass(passes_); }

  std::int64_t passes() const { return passes_; }
  std::int64_t passesDoneAt(Time time) const;
  Time positionAt(Time time) const;
  bool isSoundingAt(Time time) const;

  // It takes effect at the next frame that is mixed.
  void setGain(float gain) { gain_ = gain; }

  // Adds the frames from `first` on. They follow those of the last call, unless the voice was
  // told to lose its place.
  void mix(std::int64_t first, std::span<MixFrame> frames);
  void losePlace();

  // Makes it fade, unless it is ending anyway. Returns how many frames it has left to mix.
  std::int64_t fadeOut(Time now);

  // Voices are mixed in the order in which they began, since a sum of floats depends on it.
  std::int64_t serial() const { return serial_; }
  void setSerial(std::int64_t serial) { serial_ = serial; }

  // Its sound is its owner's to list.
  void listFields(Fields& fields, Time now);

private:
  bool openAt(std::int64_t frame);
  bool continueAt(std::int64_t frame);
  void planFade();

  SoundSource::Pointer sound_;
  std::int64_t serial_ = 0;
  Time passLength_;
  Time start_;
  Time origin_;  // When the first pass would have been at position zero.
  std::int64_t passes_;
  float gain_;

  std::unique_ptr<Stream> stream_;
  std::optional<std::int64_t> openedAt_;  // The stream's first frame. Loading leaves only this.
  float smoothGain_ = 0;
  std::int64_t silentFrom_ = 0;
  std::int64_t fadeFrames_ = 0;  // The length of the fade, which ends at silentFrom_.
};

}  // namespace candybar
