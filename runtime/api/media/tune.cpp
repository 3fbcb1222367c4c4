#include "media/tune.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "media/sound_output.h"

namespace candybar {
namespace {

constexpr Time longestTune = std::chrono::seconds(limits::soundSeconds);

class Tune final : public ToneClip {
public:
  Tune(HeapVector<Note> notes, Time length, bool endless, std::string_view contentType)
      : ToneClip(length, contentType), notes_(std::move(notes)), endless_(endless) {}

  bool isEndless() const override { return endless_; }

  bool isAudible() const override {
    return std::ranges::any_of(notes_, [](const Note& note) { return note.pitch != Note::rest; });
  }

  Note noteAt(Time time) const override {
    return *std::ranges::upper_bound(notes_, time, {}, &Note::end);
  }

private:
  HeapVector<Note> notes_;
  bool endless_;
};

}  // namespace

void TuneWriter::setTempo(int quarterNotesAMinute) {
  tempo_ = std::clamp(quarterNotesAMinute, 1, 1000);
}

void TuneWriter::setVolume(int volume) {
  volume_ = std::clamp(volume, 0, highestVolume);
}

void TuneWriter::add(int pitch, NoteValue value) {
  constexpr int twelfths[] = {12, 18, 21, 8};  // By modifier.
  constexpr int eighthsHeld[] = {7, 8, 4};     // By style.
  const Time whole = Time(std::chrono::minutes(4)) / tempo_;
  const Time length = whole * twelfths[value.modifier] / (12 << value.halvings);
  const Time held = length * eighthsHeld[static_cast<int>(style_)] / 8;
  append(pitch, Note::fullVolume * std::min(volume_, normalVolume) / normalVolume, held);
  append(Note::rest, 0, length - held);
}

void TuneWriter::repeat(std::size_t mark, int times) {
  const std::size_t end = notes_.size();
  for (; times > 0 && mark < end && !closed_; --times) {
    for (std::size_t i = mark; i < end; ++i) {
      append(notes_[i].pitch, notes_[i].volume, notes_[i].end - notes_[i].start);
    }
  }
}

// A player loops only a whole clip, so an introduction comes again, though seldom.
void TuneWriter::repeatForEver(std::size_t mark) {
  constexpr int passesBetweenIntroductions = 64;
  if (closed_ || mark >= notes_.size()) return;
  if (mark > 0) repeat(mark, passesBetweenIntroductions - 1);
  endless_ = closed_ = true;
}

std::unique_ptr<Clip> TuneWriter::finish(std::string_view contentType) && {
  const Time whole = length();
  return std::make_unique<Tune>(std::move(notes_), whole, endless_, contentType);
}

void TuneWriter::append(double pitch, int volume, Time length) {
  const Time start = this->length();
  closed_ = closed_ || notes_.size() == limits::tuneNotes || start + length > longestTune;
  if (!closed_ && length > Time::zero()) notes_.push_back({pitch, volume, start, start + length});
}

std::unique_ptr<ToneClip> makeTone(int hertz, std::int64_t milliseconds) {
  constexpr int lowest = 9;  // Just above note 0.
  const bool audible = hertz >= lowest && hertz < sampleRate / 2;
  const double pitch = audible ? 69 + 12 * std::log2(hertz / 440.0) : Note::rest;
  const std::int64_t most = longestTune / Milliseconds(1);
  return std::make_unique<SingleTone>(
      pitch, Milliseconds(std::clamp<std::int64_t>(milliseconds, 0, most)));
}

}  // namespace candybar
