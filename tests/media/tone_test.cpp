#include "base/limits.h"
#include "media/studio.h"

namespace candybar {
namespace {

using Tone = ToneControl;

std::string sequenceOf(std::initializer_list<int> events) {
  return bytesOf({Tone::VERSION, 1}) + bytesOf(events);
}

// Block 0 has the events, and each block up to 127 plays the one before it twice.
std::string doublingBlocks(std::initializer_list<int> events) {
  std::string bytes =
      sequenceOf({Tone::BLOCK_START, 0}) + bytesOf(events) + bytesOf({Tone::BLOCK_END, 0});
  for (int block = 1; block < 128; ++block) {
    bytes += bytesOf({Tone::BLOCK_START, block, Tone::PLAY_BLOCK, block - 1, Tone::PLAY_BLOCK,
                      block - 1, Tone::BLOCK_END, block});
  }
  return bytes;
}

TEST_CASE("A tone has its pitch and length, and starts when it is asked for") {
  const auto [note, hertz] = GENERATE(table<int, double>({{45, 110}, {69, 440}, {96, 2093}}));
  Studio studio;
  studio.runTo(100);
  studio.mixer().playTone(note, 250, 100);
  studio.runTo(500);
  CHECK(inTune(pitchOf(studio.between(150, 300)), hertz));
  CHECK(near(onsetOf(studio.frames), 100, 1));
  CHECK(near(endOf(studio.frames), 350, 1));
}

TEST_CASE("A tone's volume is linear, and is brought within its range") {
  const auto peakAt = [](int volume) {
    Studio studio;
    studio.mixer().playTone(69, 50, volume);
    studio.runTo(60);
    return peakOf(studio.frames);
  };
  CHECK(near(peakAt(50), peakAt(100) / 2, 0.001));
  CHECK(peakAt(INT32_MAX) == peakAt(100));
  CHECK(peakAt(-5) == 0);
}

TEST_CASE("A tone needs a note from 0 to 127 and a duration") {
  Studio studio;
  CHECK_THROWS_AS(studio.mixer().playTone(-1, 10, 50), IllegalArgumentException);
  CHECK_THROWS_AS(studio.mixer().playTone(128, 10, 50), IllegalArgumentException);
  CHECK_THROWS_AS(studio.mixer().playTone(60, 0, 50), IllegalArgumentException);
  CHECK_NOTHROW(studio.mixer().playTone(127, INT32_MAX, 50));
}

TEST_CASE("Past the limit a new tone replaces the oldest") {
  Studio studio;
  studio.mixer().playTone(60, 10'000, 100);
  for (int i = 0; i < limits::soundsAtOnce; ++i) studio.mixer().playTone(69, 100, 1);
  studio.runTo(200);
  CHECK(inTune(pitchOf(studio.between(10, 90)), 440));
  CHECK_FALSE(studio.mixer().isSounding());
}

TEST_CASE("A sequence plays its notes, rests, repeats and blocks at their times") {
  Studio studio;
  // A unit takes 240,000 / (24 * 100) = 100 ms.
  const std::string pace = sequenceOf({Tone::TEMPO, 25, Tone::RESOLUTION, 24});
  const std::string block =
      bytesOf({Tone::BLOCK_START, 7, 69, 1, Tone::SILENCE, 1, Tone::BLOCK_END, 7});
  const std::string tune =
      bytesOf({Tone::PLAY_BLOCK, 7, Tone::REPEAT, 3, 57, 1, Tone::PLAY_BLOCK, 7, 81, 2});
  const auto player = studio.play(pace + block + tune, 1000);
  CHECK(player->getDuration() == 900'000);
  CHECK(inTune(pitchOf(studio.between(10, 90)), 440));
  CHECK(peakOf(studio.between(100, 200)) == 0);
  CHECK(inTune(pitchOf(studio.between(210, 490)), 220));
  CHECK(peakOf(studio.between(398, 402)) > 0.3);
  CHECK(inTune(pitchOf(studio.between(510, 590)), 440));
  CHECK(inTune(pitchOf(studio.between(710, 890)), 880));
  CHECK(near(endOf(studio.frames), 900, 1));
}

TEST_CASE("A sequence is in 64ths at 120 beats a minute unless it says otherwise") {
  CHECK(Studio().load(sequenceOf({Tone::C4, 16}))->getDuration() == 500'000);
}

TEST_CASE("A sequence's volume reaches into blocks, and out of them") {
  Studio studio;
  studio.play(sequenceOf({Tone::BLOCK_START, 0, 69, 4, Tone::SET_VOLUME, 25, Tone::BLOCK_END, 0, 69,
                          4, Tone::SET_VOLUME, 50, Tone::PLAY_BLOCK, 0, 69, 4}),
              400);
  const double full = peakOf(studio.between(0, 120));
  CHECK(near(peakOf(studio.between(130, 245)), full / 2, 0.001));
  CHECK(near(peakOf(studio.between(255, 370)), full / 4, 0.001));
}

TEST_CASE("Blocks that multiply cost no more than their bytes") {
  Studio studio;
  CHECK_THROWS_WITH(
      parseToneSequence(studio.heap(), doublingBlocks({60, 1}) + bytesOf({Tone::PLAY_BLOCK, 127})),
      ContainsSubstring("longer than 3600 seconds"));

  const std::size_t before = studio.heap().used();
  const auto clip =
      parseToneSequence(studio.heap(), doublingBlocks({60, 1}) + bytesOf({Tone::PLAY_BLOCK, 16}));
  CHECK(clip->duration() == std::chrono::seconds(2048));
  CHECK(studio.heap().used() - before < 20'000);

  studio.play(doublingBlocks({Tone::SET_VOLUME, 50}) + bytesOf({Tone::PLAY_BLOCK, 127, 69, 4}),
              200);
  CHECK(inTune(pitchOf(studio.between(10, 120)), 440));
}

TEST_CASE("An invalid sequence is refused, with the byte and the cause") {
  const auto [bytes, message] = GENERATE(table<std::string, std::string>({
      {"", "byte 0: expected VERSION"},
      {bytesOf({Tone::VERSION, 2, 60, 1}), "byte 1: the version must be 1, not 2"},
      {sequenceOf({}), "byte 2: expected a note, but the sequence ends"},
      {sequenceOf({60}), "byte 3: expected a duration"},
      {sequenceOf({60, 0}), "a duration must be from 1 to 127, not 0"},
      {sequenceOf({Tone::TEMPO, 4, 60, 1}), "the tempo must be from 5 to 127"},
      {sequenceOf({Tone::RESOLUTION, 0, 60, 1}), "the resolution must be from 1 to 127"},
      {sequenceOf({60, 1, Tone::TEMPO, 30}), "byte 4: a note must be from -1 to 127, not -3"},
      {sequenceOf({Tone::SET_VOLUME, 101}), "a volume must be from 0 to 100"},
      {sequenceOf({Tone::REPEAT, 1, 60, 1}), "a multiplier must be from 2 to 127"},
      {sequenceOf({Tone::PLAY_BLOCK, 3}), "byte 3: block 3 is not defined yet"},
      {sequenceOf({Tone::BLOCK_START, 0, Tone::PLAY_BLOCK, 0}), "block 0 is not defined yet"},
      {sequenceOf({Tone::BLOCK_START, 0, 60, 1}), "expected BLOCK_END"},
      {sequenceOf({Tone::BLOCK_START, 0, 60, 1, Tone::BLOCK_END, 1, 60, 1}), "must be 0, not 1"},
      {sequenceOf({Tone::BLOCK_START, 0, 60, 1, Tone::BLOCK_END, 0, Tone::BLOCK_START, 0}),
       "block 0 is defined twice"},
      {sequenceOf({60, 1, Tone::BLOCK_END, 0}), "BLOCK_END has no BLOCK_START"},
  }));
  Heap heap;
  CHECK_THROWS_AS(parseToneSequence(heap, bytes), IllegalArgumentException);
  CHECK_THROWS_WITH(parseToneSequence(heap, bytes), ContainsSubstring(message));
}

}  // namespace
}  // namespace candybar
