#include "media/stream.h"

#include <sndfile.h>

#include <random>

#include "base/limits.h"
#include "media/formats.h"
#include "media/sounds.h"
#include "media/tune.h"
#include "support/catch.h"

namespace candybar {
namespace {

std::vector<float> samplesOf(Stream& stream, std::int64_t frames) {
  std::vector<float> samples;
  samples.reserve(2 * frames);
  for (; frames > 0; --frames) {
    const MixFrame frame = stream.next();
    samples.push_back(frame.left);
    samples.push_back(frame.right);
  }
  return samples;
}

}  // namespace

TEST_CASE("A stream that skips ahead gives the very samples of one that has played", "[stream]") {
  Heap heap;
  std::vector<std::unique_ptr<Clip>> clips;
  for (const std::string& file :
       {midiFile({midiNoteTrack(60)}), wavFile({.seconds = 0.3, .rate = 1001}),
        mp3File({.channels = 2}), wavFile({.seconds = 0.7, .rate = 96'000}, SF_FORMAT_IMA_ADPCM),
        amrFile(440, 0.9)}) {
    clips.push_back(loadClip(heap, file));
  }
  clips.push_back(makeTone(453, 3));

  constexpr std::int64_t length = 6 * sampleRate;
  constexpr std::int64_t compared = 2000;
  std::mt19937 random(1);
  for (const std::unique_ptr<Clip>& clip : clips) {
    for (const std::int64_t loops : {5, 1'000'000}) {
      const Time position(random() % clip->duration().count());
      Stream played(*clip, clip->duration(), position, loops);
      const std::vector<float> all = samplesOf(played, length + compared);
      REQUIRE(std::ranges::max(all) > 0.01);
      for (int trial = 0; trial < 6; ++trial) {
        const std::int64_t skipped = random() % length;
        CAPTURE(clip->contentType(), loops, position.count(), skipped);
        Stream stream(*clip, clip->duration(), position, loops);
        REQUIRE(stream.skip(skipped));
        CHECK(std::ranges::equal(samplesOf(stream, compared),
                                 std::span(all).subspan(2 * skipped, 2 * compared)));
      }
    }
  }
}

TEST_CASE("A stream skips days of a loop, but only so far into one pass", "[stream]") {
  constexpr std::int64_t day = std::int64_t{24} * 3600 * sampleRate;
  const auto brief = makeTone(440, 1000);
  CHECK(Stream(*brief, brief->duration(), {}, INT64_MAX - 1).skip(7 * day));
  const auto lasting = makeTone(440, 1000 * limits::soundSeconds);
  CHECK_FALSE(Stream(*lasting, lasting->duration(), {}, 0)
                  .skip((limits::soundReplaySeconds + 1) * sampleRate));
}

}  // namespace candybar
