// A file has a header and then its actions. An action has a motion for each bone and, in version 5,
// the frames at which other patterns show.

#include "mascot/formats/mtra.h"

#include <algorithm>
#include <array>
#include <utility>

#include "mascot/formats/bit_reader.h"

namespace candybar::mascot {
namespace {

enum class Track : std::uint8_t { absent, constant, keyed };

// The tracks of a kind of motion, in the order in which they are stored.
struct MotionKind {
  Track translation;
  Track scale;
  Track direction;
  Track roll;
};

constexpr int matrixKind = 0;
constexpr int restKind = 1;
constexpr int firstKeyedKind = 2;
constexpr std::array<MotionKind, 5> keyedKinds{{
    {Track::keyed, Track::keyed, Track::keyed, Track::keyed},
    {Track::constant, Track::absent, Track::keyed, Track::constant},
    {Track::absent, Track::absent, Track::keyed, Track::keyed},
    {Track::absent, Track::absent, Track::keyed, Track::absent},
    {Track::keyed, Track::absent, Track::keyed, Track::keyed},
}};

// Appends `count` results of `read`.
template <class T, class Read>
Animations::Run appendRun(HeapVector<T>& list, int count, const Read& read) {
  const Animations::Run run{static_cast<std::uint32_t>(list.size()),
                            static_cast<std::uint32_t>(count)};
  for (int i = 0; i < count; ++i) list.push_back(read());
  return run;
}

template <class T, class Read>
Animations::Run appendKeys(HeapVector<T>& list, int count, const Read& read) {
  const Animations::Run run = appendRun(list, count, read);
  std::ranges::stable_sort(std::span(list).last(count), {}, &T::frame);
  return run;
}

class MtraReader {
public:
  MtraReader(Heap& heap, std::string_view bytes) : in_(bytes, "MTRA", "MT"), animations_(heap) {}

  Animations read() && {
    // The rest of the header says how much memory to set aside.
    constexpr int headerBytes = 28;
    version_ = in_.version();
    const int actionCount = in_.word();
    boneCount_ = in_.word();
    in_.seek(headerBytes);
    in_.expectBytes(0);
    appendRun(animations_.actions, actionCount, [this] { return readAction(); });
    return std::move(animations_);
  }

private:
  Animations::Action readAction() {
    Animations::Action action{.frameCount = in_.word()};
    action.motions = appendRun(animations_.motions, boneCount_, [this] { return readMotion(); });
    if (version_ < 5) return action;
    action.patternKeys = appendKeys(animations_.patternKeys, in_.word(), [this] {
      return Animations::PatternKey{in_.word(), in_.signedBits(32)};
    });
    return action;
  }

  Animations::Motion readMotion() {
    const int number = in_.byte();
    if (number == matrixKind) return {.fixed = in_.matrix()};
    if (number == restKind) return {};
    in_.require(std::cmp_less(number - firstKeyedKind, keyedKinds.size()),
                "a bone has an unknown kind of motion");
    const MotionKind& kind = keyedKinds[number - firstKeyedKind];
    Animations::Motion motion{.isKeyed = true};
    motion.translation = readTrack(kind.translation, true);
    motion.scale = readTrack(kind.scale, true);
    motion.direction = readTrack(kind.direction, true);
    motion.roll = readTrack(kind.roll, false);
    return motion;
  }

  Animations::Run readTrack(Track track, bool hasVectors) {
    if (track == Track::absent) return {};
    const bool isKeyed = track == Track::keyed;
    return appendKeys(animations_.keys, isKeyed ? in_.word() : 1, [&] {
      Animations::Key key{.frame = isKeyed ? in_.word() : 0};
      key.value.x = in_.signedWord();
      if (hasVectors) {
        key.value.y = in_.signedWord();
        key.value.z = in_.signedWord();
      }
      return key;
    });
  }

  BitReader in_;
  Animations animations_;
  int version_ = 0;
  int boneCount_ = 0;
};

}  // namespace

Animations readMtra(Heap& heap, std::string_view bytes) {
  return MtraReader(heap, bytes).read();
}

}  // namespace candybar::mascot
