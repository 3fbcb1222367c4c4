#include <bitset>

#include "media/smaf/song.h"
#include "media/studio.h"

namespace candybar {
namespace {

std::string smafOf(const std::string& tracks) {
  return smafChunk("MMMD", smafChunk("CNTI", "title") + tracks + "ck");
}

// Each as "milliseconds channel key".
std::vector<std::string> notesOf(const std::string& tracks) {
  Studio studio;
  std::vector<std::string> notes;
  const SmafSong song = parseSmaf(studio.heap(), smafOf(tracks));
  for (const auto& [time, message] : song.score.events) {
    if (message.kind() != MidiMessage::noteOn) continue;
    notes.push_back(std::to_string(time / 1000) + ' ' + std::to_string(message.channel()) + ' ' +
                    std::to_string(message.data[0]));
  }
  return notes;
}

using Notes = std::vector<std::string>;

TEST_CASE("A Handy Phone note has its track's channel, its octave shift and its time") {
  const std::string first = bytesOf({0, 0x29, 5, 0, 0, 0x72, 0x81, 0x80, 2, 0x4C, 5});
  const std::string second =
      bytesOf({10, 0xFF, 0xF0, 2, 0x43, 0xF7, 0, 0xC1, 5, 0, 0, 0, 0, 0, 1, 5});
  CHECK(notesOf(smafHandyPhoneTrack(first) + smafHandyPhoneTrack(second)) ==
        Notes{"0 0 69", "40 7 37", "520 1 36"});
}

TEST_CASE("A Handy Phone drum is chosen by its program") {
  CHECK(notesOf(smafHandyPhoneTrack(bytesOf({0, 0, 0x31, 0x80, 0, 0, 0x30, 38, 0, 0x15, 5}))) ==
        Notes{"0 0 38"});
}

TEST_CASE("The tenth channel of a Handy Phone score plays in tune, and is not the drums") {
  const std::string rest = smafHandyPhoneTrack(bytesOf({0, 0xFF, 0}));
  const std::string organ = smafHandyPhoneTrack(bytesOf({0, 0, 0x70, 19, 0, 0x69, 125}));
  Studio studio;
  CHECK(studio.play(smafOf(rest + rest + organ), 600)->getDuration() == 500'000);
  CHECK(inTune(pitchOf(studio.between(200, 400)), 440));
}

TEST_CASE("A Mobile Standard score plays alone, and is the same when compressed") {
  const std::string plain = bytesOf({1, 0x91, 69, 69, 1, 69, 0x81, 1, 1});
  const std::string older = smafHandyPhoneTrack(bytesOf({0, 0x29, 5}));
  const Notes expected{"4 1 69", "280 1 1"};
  CHECK(notesOf(older + smafMobileTrack(plain)) == expected);

  const auto leaf = [](int byte) { return '0' + std::bitset<8>(byte).to_string(); };
  const std::string tree = "11" + leaf(1) + leaf(69) + '1' + leaf(0x91) + leaf(0x81);
  const std::string packed = bytesOfBits(tree + "00 10 01 01 00 01 11 00 00");
  CHECK(notesOf(smafMobileTrack(bytesOf({0, 0, 0, 9}) + packed, "", 1)) == expected);
}

TEST_CASE("A compressed score that claims to be huge is as short as its data") {
  const std::string huge = bytesOf({0xFF, 0xFF, 0xFF, 0xFF});
  CHECK(notesOf(smafMobileTrack(huge + bytesOf({0, 0}), "", 1)).empty());
  CHECK(notesOf(smafMobileTrack(huge + std::string(5000, '\xFF'), "", 1)).empty());
}

TEST_CASE("SMAF's ADPCM plays at its pitch and level") {
  Studio studio;
  const auto player = studio.play(smafOf(smafAudioTrack({.hertz = 500, .seconds = 0.4})), 500);
  CHECK(player->getContentType() == "application/vnd.smaf");
  CHECK(player->getDuration() == 400'000);
  CHECK(inTune(pitchOf(studio.between(100, 300)), 500));
  CHECK(near(peakOf(studio.between(100, 300)), 0.5, 0.08));
}

TEST_CASE("ADPCM whose steps all go one way does not drift") {
  Studio studio;
  const SmafWave wave(studio.heap(), {SmafWave::Coding::adpcm, 4, 1, 8000},
                      std::string(4000, '\0'));
  CHECK(wave.samples.back() < 3000);
}

TEST_CASE("A low key of the drums plays a Mobile Standard wave, for as long as its gate") {
  std::string square;
  for (int i = 0; i < 4000; ++i) square += i % 20 < 10 ? '\xC0' : '\x40';
  const std::string wave = smafChunk("Mwa\1", bytesOf({0x11, 0x1F, 0x40}) + square);
  const std::string sequence = bytesOf({0, 0xB9, 0, 0x7D, 0, 0xC9, 0, 25, 0x99, 0, 127, 50});
  Studio studio;
  studio.play(smafOf(smafMobileTrack(sequence, wave)), 600);
  CHECK(near(onsetOf(studio.frames), 100, 2));
  CHECK(near(endOf(studio.frames), 300, 4));
  CHECK(inTune(pitchOf(studio.between(150, 250)), 400));
}

}  // namespace
}  // namespace candybar
