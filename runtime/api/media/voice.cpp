#include "media/voice.h"

#include <algorithm>

#include "base/fields.h"

namespace candybar {
namespace {

// A shorter clip is followed by silence, so that looping it takes time.
constexpr Time shortestPass = Milliseconds(1);

// No change of level takes less than about 3 ms, or it would click.
constexpr std::int64_t rampFrames = 128;

}  // namespace

Voice::Voice(SoundSource::Pointer sound, Time now, Time position, std::int64_t passes, float gain)
    : sound_(std::move(sound)),
      passLength_(std::max(sound_->duration(), shortestPass)),
      start_(now),
      origin_(now - position),
      passes_(passes),
      gain_(gain) {
  planFade();
}

void Voice::planFade() {
  const Time ringOut = sound_->clip().ringOut();
  silentFrom_ = framesBefore(end() + ringOut);
  fadeFrames_ = std::max(framesBefore(ringOut), rampFrames);
}

Time Voice::endOfPass(std::int64_t count) const {
  return count < never / passLength_ ? std::min(origin_ + count * passLength_, never) : never;
}

std::int64_t Voice::passesDoneAt(Time time) const {
  return std::min<std::int64_t>((time - origin_) / passLength_, passes_);
}

Time Voice::positionAt(Time time) const {
  if (time >= end()) return sound_->duration();
  return std::min((time - origin_) % passLength_, sound_->duration());
}

bool Voice::isSoundingAt(Time time) const {
  return gain_ > 0 && time < end() && sound_->clip().isAudible();
}

void Voice::mix(std::int64_t first, std::span<MixFrame> frames) {
  std::int64_t left = silentFrom_ - first;
  if (left <= 0 || (!stream_ && !continueAt(first) && !openAt(first))) return;
  constexpr float step = 1.0F / rampFrames;
  const float fadeStep = 1.0F / static_cast<float>(fadeFrames_);
  for (MixFrame& frame : frames.first(std::min<std::size_t>(frames.size(), left))) {
    if (smoothGain_ != gain_) {
      smoothGain_ = std::clamp(gain_, smoothGain_ - step, smoothGain_ + step);
    }
    const float level =
        left < fadeFrames_ ? smoothGain_ * static_cast<float>(left) * fadeStep : smoothGain_;
    const MixFrame sample = stream_->next();
    frame.left += sample.left * level;
    frame.right += sample.right * level;
    --left;
  }
}

std::int64_t Voice::fadeOut(Time now) {
  const std::int64_t frame = framesBefore(now);
  if (frame < silentFrom_ - fadeFrames_) {
    silentFrom_ = frame + rampFrames;
    fadeFrames_ = rampFrames;
  }
  return openedAt_ ? std::max<std::int64_t>(silentFrom_ - frame, 0) : 0;
}

bool Voice::openAt(std::int64_t frame) {
  const SoundFrames played(std::max<std::int64_t>(frame - framesBefore(start_), 0));
  const Time time = start_ + std::chrono::floor<Time>(played);
  if (time >= end() || !sound_->clip().isAudible()) return false;
  const Time position = positionAt(time);
  stream_ = std::make_unique<Stream>(sound_->clip(), passLength_, position,
                                     passes_ - passesDoneAt(time) - 1);
  openedAt_ = frame;
  // A sound that plays from its start keeps its own attack. One that starts in the middle fades in,
  // to avoid a click.
  smoothGain_ = position == Time::zero() ? gain_ : 0;
  return true;
}

// After loading, the stream is played again in silence, from where it was first opened.
bool Voice::continueAt(std::int64_t frame) {
  if (!openedAt_) return false;
  const std::int64_t first = *openedAt_;
  const float gain = smoothGain_;
  if (first > frame || !openAt(first) || !stream_->skip(frame - first)) {
    losePlace();
    return false;
  }
  smoothGain_ = gain;
  return true;
}

void Voice::losePlace() {
  stream_.reset();
  openedAt_.reset();
  smoothGain_ = 0;
}

void Voice::listFields(Fields& fields, Time now) {
  Time position = start_ - origin_;
  fields.within("serial", serial_, 0, INT64_MAX / 2);
  fields("began", start_);
  fields("beganAtPosition", position);
  fields.within("loops", passes_, 1, endless);
  fields("gain", gain_);
  fields("heardFromFrame", openedAt_);
  fields("heardGain", smoothGain_);
  fields.unstored(sound_, passLength_, stream_, silentFrom_, fadeFrames_);
  if (!fields.isLoading()) return;

  fields.require(start_ >= Time::zero() && start_ <= now, "a sound begins in the future");
  fields.require(position >= Time::zero() && position <= sound_->duration(),
                 "a sound begins outside itself");
  fields.require(
      !openedAt_ || (*openedAt_ >= framesBefore(start_) && *openedAt_ <= framesBefore(now)),
      "a sound was heard before it began");
  for (const float gain : {gain_, smoothGain_}) {
    fields.require(gain >= 0 && gain <= 1, "a sound is too loud");
  }
  origin_ = start_ - position;
  planFade();
}

}  // namespace candybar
