#include "media/tune.h"

#include <climits>

#include "media/studio.h"

namespace candybar {
namespace {

// The pitch at every quarter of a second, which is an eighth note at 120 beats a minute.
std::vector<int> pitchesOf(const std::unique_ptr<Clip>& clip) {
  std::vector<int> pitches;
  for (Time time = Milliseconds(10); time < clip->duration(); time += Milliseconds(250)) {
    pitches.push_back(static_cast<int>(static_cast<const ToneClip&>(*clip).noteAt(time).pitch));
  }
  return pitches;
}

using Pitches = std::vector<int>;

TEST_CASE("A frequency between two semitones plays as itself") {
  Studio studio;
  Player::create(studio.mixer(), SoundSource::tone(studio.heap(), 453, 300))->start();
  studio.runTo(400);
  CHECK(near(pitchOf(studio.between(50, 250)), 453, 2));
  CHECK(near(endOf(studio.frames), 300, 2));
}

TEST_CASE("A ringing tone starts in the scale where A is 880 Hz") {
  Studio studio;
  const auto player =
      studio.play(ringingToneFile("100,01100 001,1010,010,00 010,00 001,1010,011,01 "), 1100);
  CHECK(player->getDuration() == 600'000 + 450'000);
  CHECK(inTune(pitchOf(studio.between(100, 400)), 880));
  CHECK(inTune(pitchOf(studio.between(700, 900)), 440));
}

TEST_CASE("A ringing tone that repeats for ever does so whatever the loop count") {
  Studio studio;
  const auto player = studio.load(ringingToneFile("100,11111 001,1010,010,00 ", 15));
  player->setLoopCount(1);
  player->start();
  studio.runTo(1000);
  CHECK(player->getState() == Player::STARTED);
}

TEST_CASE("An iMelody has octaves, accidentals, rests and repeats, and its lights make no note") {
  Studio studio;
  const auto clip =
      loadClip(studio.heap(),
               "BEGIN:IMELODY\r\nNAME:a2\r\nBEAT:120\r\nSTYLE:S1\r\nMelody:a3*3#c2ledon"
               "\r\n r3(vibeoff&e3V+@2)backon\r\nEND:IMELODY\r\n");
  CHECK(pitchesOf(clip) == Pitches{81, 61, 61, -1, 63, 63});
}

TEST_CASE("A Siemens melody repeats from its mark or its start, and ends at a stop") {
  Studio studio;
  const std::vector<int> pairs{21, 3, 64, 0, 58, 3, 24, 3, 67, 1, 0, 2, 61, 0, 5, 3};
  CHECK(pitchesOf(makeSiemensMelody(studio.heap(), pairs, 120)) ==
        Pitches{69, -1, 72, -1, 72, 48, 48});
}

TEST_CASE("A melody of any ints ends within the limits") {
  Studio studio;
  const std::vector<int> pairs{63, INT_MAX, INT_MIN, -1, 0, 6, 63, INT_MAX, 63, INT_MAX, 66, 0};
  const int tempo = GENERATE(INT_MIN, 0, INT_MAX);
  const auto clip = makeSiemensMelody(studio.heap(), pairs, tempo);
  CHECK(clip->duration() > std::chrono::minutes(1));
  CHECK(clip->duration() <= std::chrono::hours(1));
}

TEST_CASE("A ringing tone plays whatever number of commands it claims") {
  Studio studio;
  std::string file = ringingToneFile("100,01100 001,1010,010,00 ");
  file[0] = static_cast<char>(GENERATE(0, 9, 255));
  CHECK(studio.load(file)->getDuration() == 600'000);
  file[2] = 0;  // With no song either, nothing says that it is a tone.
  CHECK_THROWS_AS(loadClip(studio.heap(), file), MediaException);
}

}  // namespace
}  // namespace candybar
