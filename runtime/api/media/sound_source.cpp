#include "media/sound_source.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "media/formats.h"
#include "media/tone_sequence.h"
#include "media/tune.h"

namespace candybar {

SoundSource::Pointer SoundSource::file(Heap& heap, std::string_view bytes) {
  Pointer source = create(heap, Kind::file);
  source->bytes_ = bytes;
  return parsed(std::move(source));
}

SoundSource::Pointer SoundSource::toneSequence(Heap& heap, std::string_view bytes) {
  Pointer source = create(heap, Kind::toneSequence);
  source->bytes_ = bytes;
  return parsed(std::move(source));
}

SoundSource::Pointer SoundSource::silence(Heap& heap, std::string_view contentType, Time duration) {
  Pointer source = create(heap, Kind::silence);
  source->contentType_ = contentType;
  source->duration_ = duration;
  return parsed(std::move(source));
}

SoundSource::Pointer SoundSource::note(Heap& heap, double pitch, Time duration) {
  Pointer source = create(heap, Kind::note);
  source->pitch_ = pitch;
  source->duration_ = duration;
  return parsed(std::move(source));
}

SoundSource::Pointer SoundSource::tone(Heap& heap, int hertz, std::int64_t milliseconds) {
  const Note only = makeTone(hertz, milliseconds)->noteAt({});
  return note(heap, only.pitch, only.end);
}

SoundSource::Pointer SoundSource::siemensMelody(Heap& heap, std::span<const int> pairs, int tempo) {
  Pointer source = create(heap, Kind::siemensMelody);
  source->pairs_.assign(pairs.begin(), pairs.end());
  source->tempo_ = tempo;
  return parsed(std::move(source));
}

// A keyframe may hold any bytes, and claim any charge for them. What does not fit is silent.
const Clip& SoundSource::clip() {
  if (clip_) return *clip_;
  try {
    clip_ = parse();
  } catch (const Throwable&) {
    clip_.reset();
  }
  if (!clip_ || clipHeap_.used() > 4 * charged_) clip_ = makeSilence(contentType_, duration_);
  return *clip_;
}

void SoundSource::listFields(Fields& fields) {
  constexpr std::array<std::string_view, 5> kinds{"silence", "file", "toneSequence", "note",
                                                  "siemensMelody"};
  fields.oneOf("kind", kind_, kinds);
  if (kind_ == Kind::file || kind_ == Kind::toneSequence) fields("bytes", bytes_);
  if (kind_ == Kind::note) fields("pitch", pitch_);
  if (kind_ == Kind::siemensMelody) {
    fields("pairs", pairs_);
    fields("tempo", tempo_);
  }
  fields("contentType", contentType_);
  fields("duration", duration_);
  fields("endless", isEndless_);
  std::size_t bytes = charged_;
  fields.within("heapBytes", bytes, sourceBytes(), limits::heapBytes);
  fields.unstored(heap_, clipHeap_, clip_);
  if (!fields.isLoading()) return;

  constexpr double highestPitch = 140;  // Past what the speaker can make.
  fields.require(pitch_ >= Note::rest && pitch_ <= highestPitch, "a note is out of range");
  fields.require(
      duration_ >= Time::zero() && duration_ <= std::chrono::seconds(limits::soundSeconds),
      "a sound's length is out of range");
  charge(bytes);
}

SoundSource::Pointer SoundSource::create(Heap& heap, Kind kind) {
  Pointer source = blank(heap);
  source->kind_ = kind;
  return source;
}

SoundSource::Pointer SoundSource::parsed(Pointer source) {
  source->clip_ = source->parse();
  source->contentType_ = source->clip_->contentType();
  source->duration_ = source->clip_->duration();
  source->isEndless_ = source->clip_->isEndless();
  source->charge(std::max(source->clipHeap_.used(), source->sourceBytes()));
  return source;
}

std::unique_ptr<Clip> SoundSource::parse() {
  switch (kind_) {
    case Kind::file: return loadClip(clipHeap_, bytes_);
    case Kind::toneSequence: return parseToneSequence(clipHeap_, bytes_);
    case Kind::note: return std::make_unique<SingleTone>(pitch_, duration_);
    case Kind::siemensMelody: return makeSiemensMelody(clipHeap_, pairs_, tempo_);
    case Kind::silence: break;
  }
  return makeSilence(contentType_, duration_);
}

void SoundSource::charge(std::size_t bytes) {
  heap_.charge(bytes);
  charged_ += bytes;
}

}  // namespace candybar
