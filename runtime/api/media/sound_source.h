#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/heap.h"
#include "media/clip.h"

namespace candybar {

// A sound as the MIDlet gave it, with all that the MIDlet can learn of it. A keyframe holds just
// this, so a sound that has been loaded from one is parsed only when it is played.
class SoundSource {
public:
  using Pointer = std::shared_ptr<SoundSource>;

  // These throw what loadClip and parseToneSequence do.
  static Pointer file(Heap& heap, std::string_view bytes);
  static Pointer toneSequence(Heap& heap, std::string_view bytes);

  static Pointer silence(Heap& heap, std::string_view contentType, Time duration);
  static Pointer note(Heap& heap, double pitch, Time duration);
  // These take what makeTone and makeSiemensMelody do.
  static Pointer tone(Heap& heap, int hertz, std::int64_t milliseconds);
  static Pointer siemensMelody(Heap& heap, std::span<const int> pairs, int tempo);

  // To load a keyframe into.
  static Pointer blank(Heap& heap) { return std::make_shared<SoundSource>(heap); }

  explicit SoundSource(Heap& heap) : heap_(heap) {}
  ~SoundSource() { heap_.refund(charged_); }
  SoundSource(const SoundSource&) = delete;
  SoundSource& operator=(const SoundSource&) = delete;

  const std::string& contentType() const { return contentType_; }
  Time duration() const { return duration_; }
  bool isEndless() const { return isEndless_; }

  const Clip& clip();

  void listFields(Fields& fields);

private:
  enum class Kind { silence, file, toneSequence, note, siemensMelody };

  static Pointer create(Heap& heap, Kind kind);
  static Pointer parsed(Pointer source);
  std::unique_ptr<Clip> parse();
  std::size_t sourceBytes() const { return bytes_.size() + sizeof(std::int32_t) * pairs_.size(); }
  void charge(std::size_t bytes);

  Heap& heap_;
  Kind kind_ = Kind::silence;
  std::string bytes_;       // Of a file or a tone sequence.
  double pitch_ = 0;        // Of a note.
  std::vector<int> pairs_;  // Of a melody, like the tempo.
  int tempo_ = 0;

  std::string contentType_;
  Time duration_{};
  bool isEndless_ = false;

  // The MIDlet's heap is charged once, for what the clip first took of its own heap. So the charge
  // stays the same when the clip is made later, or by a later release.
  std::size_t charged_ = 0;
  Heap clipHeap_;
  std::unique_ptr<Clip> clip_;
};

}  // namespace candybar
