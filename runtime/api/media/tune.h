// Tunes of one voice, as the makers' phones had them before MIDP had sound.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "base/heap.h"
#include "media/tone.h"

namespace candybar {

// A note's length as ringing tones write it.
struct NoteValue {
  enum Modifier : std::uint8_t { plain, dotted, doubleDotted, triplet };

  int halvings = 0;  // Of a whole note, from 0 to 7.
  Modifier modifier = plain;
};

// Writes a tune note by note. One that reaches a limit ends there.
class TuneWriter {
public:
  enum class Style : std::uint8_t { natural, continuous, staccato };

  // Ringing tones have 16 volumes. Their normal one is already the phone's loudest.
  static constexpr int normalVolume = 7;
  static constexpr int highestVolume = 15;

  explicit TuneWriter(Heap& heap) : notes_(heap) {}

  void setTempo(int quarterNotesAMinute);
  void setStyle(Style style) { style_ = style; }
  void setVolume(int volume);
  int volume() const { return volume_; }

  // The pitch may be Note::rest.
  void add(int pitch, NoteValue value);

  // Plays what was added since a mark so many more times.
  std::size_t mark() const { return notes_.size(); }
  void repeat(std::size_t mark, int times);

  // Nothing can be added after this.
  void repeatForEver(std::size_t mark);

  std::unique_ptr<Clip> finish(std::string_view contentType) &&;

private:
  Time length() const { return notes_.empty() ? Time::zero() : notes_.back().end; }
  void append(double pitch, int volume, Time length);

  HeapVector<Note> notes_;  // With no gaps.
  int tempo_ = 120;
  int volume_ = normalVolume;
  Style style_ = Style::natural;
  bool closed_ = false;
  bool endless_ = false;
};

// A frequency of 0 is silence, and so is one that the speaker cannot make. A long tone is cut
// short.
std::unique_ptr<ToneClip> makeTone(int hertz, std::int64_t milliseconds);

// The pairs of Siemens' MelodyComposer: a tone and its length, or a command and its count.
std::unique_ptr<Clip> makeSiemensMelody(Heap& heap, std::span<const int> pairs, int tempo);

}  // namespace candybar
