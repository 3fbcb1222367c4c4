#include <cmath>

#include "base/exceptions.h"
#include "fuzz/targets/targets.h"
#include "media/formats.h"
#include "media/stream.h"
#include "media/tone_sequence.h"

namespace candybar::fuzz {
namespace {

void listenFrom(const Clip& clip, Time position) {
  constexpr int frames = 500;
  Stream stream(clip, clip.duration(), position, 1);
  for (int i = 0; i < frames; ++i) {
    const MixFrame frame = stream.next();
    require(std::isfinite(frame.left) && std::isfinite(frame.right), "samples are numbers");
  }
}

void listen(const Clip& clip) {
  require(clip.duration() >= Time::zero(), "a sound's length is not negative");
  if (!clip.isAudible()) return;
  // The second of these crosses the end, and so also plays the start.
  listenFrom(clip, clip.duration() / 3);
  listenFrom(clip, std::max<Time>(clip.duration() - Milliseconds(5), {}));
}

bool tryLoading(decltype(loadClip) load, std::string_view bytes) {
  Heap heap(heapBytes);
  bool loaded = true;
  try {
    listen(*load(heap, bytes));
  } catch (const MediaException&) {
    loaded = false;
  } catch (const OutOfMemoryError&) {
    loaded = false;
  }
  require(heap.used() == 0, "a sound gives its memory back");
  return loaded;
}

}  // namespace

bool trySound(std::string_view bytes) {
  if (tryLoading(loadClip, bytes)) return true;
  // ToneControl takes a sequence whatever it starts with, and has an exception of its own.
  try {
    return tryLoading(parseToneSequence, bytes);
  } catch (const IllegalArgumentException&) {
    return false;
  }
}

}  // namespace candybar::fuzz
