#include <sndfile.h>

#include <random>

#include "media/studio.h"

namespace candybar {
namespace {

std::vector<std::string> fileOfEachFormat() {
  const Sine sine{.seconds = 0.2, .rate = 8000};
  return {
      wavFile(sine),
      wavFile(sine, SF_FORMAT_IMA_ADPCM),
      wavFile(sine, SF_FORMAT_MS_ADPCM),
      wavFile(sine, SF_FORMAT_GSM610),
      wavFile(sine, SF_FORMAT_FLOAT),
      mp3File(sine),
      amrFile(440, 0.2),
      smafChunk("MMMD", smafHandyPhoneTrack(bytesOf({0, 0, 0x30, 19, 0, 0x29, 50, 50, 0xFF, 0})) +
                            smafAudioTrack(sine)),
      smafChunk("MMMD", smafMobileTrack(bytesOf({0, 0xC0, 19, 0, 0x90, 69, 99, 50}))),
      ringingToneFile("100,11000 001,1010,010,00 "),
      "BEGIN:IMELODY\r\nBEAT:300\r\nMELODY:(*3a2@1)\r\nEND:IMELODY",
      midiFile({midiNoteTrack(69), bytesOf({0, 0xFF, 0x51, 3, 3, 0, 0, 9, 0x99, 38, 90})}),
      bytesOf({-2, 1, -3, 90, -5, 0, 60, 4, -8, 50, -6, 0, -7, 0, -9, 2, 69, 4, -7, 0}),
  };
}

TEST_CASE("A WAV file has its pitch and length in every encoding") {
  const int encoding = GENERATE(as<int>(), SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                                SF_FORMAT_FLOAT, SF_FORMAT_ULAW, SF_FORMAT_ALAW,
                                SF_FORMAT_IMA_ADPCM, SF_FORMAT_MS_ADPCM, SF_FORMAT_GSM610);
  CAPTURE(encoding);
  Studio studio;
  const auto player = studio.play(wavFile({.hertz = 500, .rate = 8000}, encoding), 700);
  CHECK(player->getContentType() == "audio/x-wav");
  CHECK(inTune(pitchOf(studio.between(200, 300)), 500));
  CHECK(near(peakOf(studio.between(200, 300)), 0.5, 0.1));
  CHECK(onsetOf(studio.frames) < 2);

  // A compressed file ends with a whole block.
  const bool hasBlocks = encoding == SF_FORMAT_IMA_ADPCM || encoding == SF_FORMAT_MS_ADPCM ||
                         encoding == SF_FORMAT_GSM610;
  CHECK(near(player->getDuration(), 500'000, hasBlocks ? 64'000 : 0));
  CHECK(near(endOf(studio.frames), 500, hasBlocks ? 64 : 1));
}

TEST_CASE("Any sample rate is converted cleanly, and the channels stay apart") {
  const int rate = GENERATE(8000, 11'025, 12'345, 22'050, 44'100, 48'000, 96'000);
  CAPTURE(rate);
  Studio studio;
  studio.play(wavFile({.hertz = 1500, .rate = rate, .channels = 2}), 600);
  CHECK(noiseBesides(studio.between(100, 300), 1500) < -60);
  CHECK(inTune(pitchOf(studio.between(100, 300), &SoundFrame::right), 3000));
  CHECK(near(endOf(studio.frames), 500, 1));
}

TEST_CASE("A WAV file that is cut off plays what it has") {
  Studio studio;
  const std::string whole = wavFile({.rate = 8000});
  CHECK(studio.play(whole.substr(0, whole.size() - 4000), 400)->getDuration() == 250'000);
  CHECK(near(endOf(studio.frames), 250, 1));
}

TEST_CASE("An MP3 file has its pitch and length, whatever is in front of it") {
  const Sine sine = GENERATE(Sine{.rate = 44'100, .channels = 2}, Sine{.rate = 16'000});
  const std::string header =
      GENERATE(std::string(), "ID3" + bytesOf({3, 0, 0, 0, 0, 0, 20}) + std::string(20, '\0'),
               "RIFF....WAVEfmt " + bytesOf({2, 0, 0, 0, 0x55, 0}) + "data....");
  Studio studio;
  const auto player = studio.play(header + mp3File(sine), 700);
  CHECK(player->getContentType() == "audio/mpeg");
  CHECK(near(player->getDuration(), 500'000, 1000));
  CHECK(inTune(pitchOf(studio.between(200, 300)), 440));
  CHECK(onsetOf(studio.frames) < 2);
  CHECK(near(endOf(studio.frames), 500, 2));
}

TEST_CASE("An AMR file has its pitch and length") {
  Studio studio;
  const std::string file = amrFile(440, 0.5);
  const auto player = studio.play(file, 700);
  CHECK(player->getContentType() == "audio/amr");
  CHECK(player->getDuration() == 500'000);
  CHECK(inTune(pitchOf(studio.between(200, 300)), 440));
  CHECK(near(endOf(studio.frames), 500, 2));
  CHECK(studio.load(file.substr(0, file.size() - 1))->getDuration() == 480'000);
}

TEST_CASE("A recording plays from the middle and loops, in every format") {
  const Sine sine{.seconds = 0.4, .rate = 8000};
  for (const std::string& file :
       {wavFile(sine), wavFile(sine, SF_FORMAT_IMA_ADPCM), wavFile(sine, SF_FORMAT_GSM610),
        mp3File(sine), amrFile(440, 0.4)}) {
    CAPTURE(file.size());
    Studio studio;
    const auto player = studio.load(file);
    player->realize();
    player->setMediaTime(player->getDuration() - 250'000);
    player->setLoopCount(2);
    player->start();
    studio.runTo(900);
    CHECK(inTune(pitchOf(studio.between(100, 160)), 440));
    CHECK(inTune(pitchOf(studio.between(450, 550)), 440));
    CHECK(near(endOf(studio.frames), 650, 45));
  }
}

TEST_CASE("A MIDI note has its pitch and length") {
  const auto [note, hertz] = GENERATE(table<int, double>({{57, 220}, {69, 440}, {76, 659.26}}));
  Studio studio;
  const auto player = studio.play(midiFile({midiNoteTrack(note)}), 1200);
  CHECK(player->getContentType() == "audio/midi");
  CHECK(player->getDuration() == 500'000);
  CHECK(inTune(pitchOf(studio.between(200, 300)), hertz));
  CHECK(onsetOf(studio.frames) < 15);
  CHECK(near(endOf(studio.frames), 550, 50));
  CHECK(peakOf(studio.between(950, 1200)) == 0);
}

TEST_CASE("A MIDI file's tempo holds for all of its tracks") {
  const std::string doublesAfterABeat = bytesOf({100, 0xFF, 0x51, 3, 0x03, 0xD0, 0x90});
  const std::string thirdBeat = bytesOf({0x81, 0x48, 0xC0, 80}) + midiNoteTrack(69);
  Studio studio;
  CHECK(studio.play(midiFile({doublesAfterABeat, thirdBeat}), 1000)->getDuration() == 1'000'000);
  CHECK(near(onsetOf(studio.frames), 755, 10));
}

TEST_CASE("MIDI tracks in sequence and film timing give their lengths") {
  Studio studio;
  const std::string track = midiNoteTrack(60);
  CHECK(studio.load(midiFile({track, track}, 2))->getDuration() == 1'000'000);
  CHECK(studio.load(midiFile({track}, 0, (256 - 25) << 8 | 40))->getDuration() == 100'000);
}

TEST_CASE("MIDI files that bend the standard sound like the clean file") {
  const std::string clean = midiFile({midiNoteTrack(69), midiNoteTrack(73)});
  const auto changed = [&](std::size_t at, int value) {
    return std::string(clean).replace(at, 1, 1, static_cast<char>(value));
  };
  const std::string runningStatusAfterText =
      bytesOf({0, 0xC0, 16, 0, 0x90, 69, 127, 0, 0xFF, 1, 1, 'x', 0, 0xF0, 1, 0xF7, 100, 69, 0});
  const std::string variants[] = {
      "RIFF....RMIDdata...." + clean,
      clean + "trailing bytes",
      clean.substr(0, clean.size() - 4),  // No end of track.
      changed(11, 9),                     // The number of tracks.
      changed(21, 3),                     // A track's size.
      changed(18, 0x7F),
      midiFile({runningStatusAfterText, midiNoteTrack(73)}),
  };
  Studio expected;
  expected.play(clean, 600);
  for (const std::string& variant : variants) {
    CAPTURE(&variant - variants);
    Studio studio;
    CHECK(studio.play(variant, 600)->getDuration() == 500'000);
    CHECK((studio.frames == expected.frames));
  }
}

TEST_CASE("MIDI that starts in the middle of a note plays it, as the song had set it up") {
  const std::string hardLeft = bytesOf({0, 0xB0, 10, 0});
  Studio studio;
  const auto player = studio.load(midiFile({hardLeft + midiNoteTrack(69)}));
  player->realize();
  player->setMediaTime(200'000);
  player->start();
  studio.runTo(500);
  CHECK(inTune(pitchOf(studio.between(100, 200)), 440));
  CHECK(peakOf(studio.frames, &SoundFrame::right) < peakOf(studio.frames) / 10);
  CHECK(near(endOf(studio.frames), 350, 50));
}

TEST_CASE("MIDI that ends by fading out is loud again when it loops") {
  Studio studio;
  const auto player = studio.load(midiFile({midiNoteTrack(69), bytesOf({80, 0xB0, 7, 0})}));
  player->setLoopCount(2);
  player->start();
  studio.runTo(1000);
  CHECK(peakOf(studio.between(450, 490)) < 0.001);
  CHECK(near(peakOf(studio.between(600, 800)), peakOf(studio.between(100, 300)), 0.02));
}

TEST_CASE("A loud chord is not clipped inside the synthesiser") {
  const auto stepsOfChord = [](int volume) {
    std::vector<std::string> tracks(3);
    for (int channel = 0; channel < 3; ++channel) {
      tracks[channel] = bytesOf({0, 0xC0 + channel, 73, 0, 0xB0 + channel, 7, volume, 0,
                                 0x90 + channel, 69, 127, 100, 69, 0});
    }
    Studio studio;
    studio.play(midiFile(tracks), 400);
    return largestStepOf(studio.between(200, 400)) / peakOf(studio.between(200, 400));
  };
  // Clipping would make the wave steeper for its height.
  CHECK(near(stepsOfChord(127) / stepsOfChord(50), 1, 0.05));
}

TEST_CASE("The bytes decide the format, whatever type is named") {
  Studio studio;
  const auto player =
      Manager::createPlayer(studio.mixer(), midiFile({midiNoteTrack(60)}), "AUDIO/X-WAV");
  player->realize();
  CHECK(player->getContentType() == "audio/midi");
}

TEST_CASE("What cannot be played is an exception when strict, and a silent player otherwise") {
  const std::string longerThanTheLimit = midiFile({bytesOf({0xFF, 0xFF, 0x7F, 0xC0, 0})});
  const std::string bytes =
      GENERATE_COPY(as<std::string>(), "", "MMMD....", "RIFF....WAVEfmt ", "MThd", "ID3",
                    "\xFE\x01", wavFile({.seconds = 0.01, .channels = 3}), longerThanTheLimit);
  CHECK_THROWS_AS(Studio().load(bytes), MediaException);

  Studio lenient("", {.strict = false});
  const auto player = lenient.play(bytes, 500);
  CHECK(player->getState() == Player::STARTED);
  CHECK_FALSE(lenient.mixer().isSounding());
  lenient.runTo(1001);
  CHECK(player->getState() == Player::PREFETCHED);
  CHECK(peakOf(lenient.frames) == 0);
}

TEST_CASE("Damaged files are refused or played, and give their memory back") {
  std::mt19937 random(5);
  Studio studio;
  studio.play(midiFile({""}), 10);
  const std::size_t before = studio.heap().used();
  int now = 10;
  int played = 0;
  for (const std::string& whole : fileOfEachFormat()) {
    for (int round = 0; round < 60; ++round) {
      std::string file = whole.substr(0, round % 4 == 0 ? 1 + random() % whole.size() : SIZE_MAX);
      const std::size_t reach =
          round % 2 == 0 ? file.size() : std::min<std::size_t>(file.size(), 64);
      for (int i = 0; i <= round % 5; ++i) file[random() % reach] = static_cast<char>(random());
      try {
        const auto player = studio.load(file);
        player->setLoopCount(-1);
        player->start();
        studio.runTo(now += 30);
        player->setMediaTime(player->getDuration() - 10'000);
        studio.runTo(now += 30);
        player->close();
        ++played;
      } catch (const MediaException& error) {
        CHECK_FALSE(std::string_view(error.what()).empty());
      }
    }
  }
  CHECK(played > 200);
  CHECK(studio.heap().used() == before);
}

}  // namespace
}  // namespace candybar
