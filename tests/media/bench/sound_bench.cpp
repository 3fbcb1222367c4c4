// Times making a player and mixing it: sound_bench [FILE...]. With no file it uses its own sounds.

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "base/files.h"
#include "media/manager.h"
#include "media/sounds.h"

namespace candybar {
namespace {

constexpr int mixedSeconds = 20;

struct Meter final : SoundOutput {
  void play(Frames frames) override { peak = std::max(peak, peakOf(frames)); }
  double peak = 0;
};

double cpuMilliseconds() {
  return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

// Two minutes in which eight instruments each play eight notes a second.
std::string denseSong() {
  std::vector<std::string> tracks;
  for (int channel = 0; channel < 8; ++channel) {
    std::string& track = tracks.emplace_back(bytesOf({0, 0xC0 + channel, 11 * channel}));
    for (int i = 0; i < 960; ++i) {
      const int note = 40 + 5 * channel + i * 7 % 12;
      track += bytesOf({0, 0x90 + channel, note, 80, 25, note, 0});
    }
  }
  return midiFile(tracks);
}

void timeSound(std::string_view name, const std::string& bytes, int voices = 1) {
  Meter meter;
  Machine machine({});
  Mixer mixer(machine);
  std::vector<Ref<Player>> players;
  mixer.attach(meter);
  const double start = cpuMilliseconds();
  while (std::ssize(players) < voices) players.push_back(Manager::createPlayer(mixer, bytes, {}));
  const double loaded = cpuMilliseconds();
  for (const Ref<Player>& player : players) {
    player->setLoopCount(-1);
    player->start();
  }
  for (int time = 20; time <= 1000 * mixedSeconds; time += 20) {
    machine.scheduler.advanceTo(Milliseconds(time));
    mixer.render();
  }
  fmt::print("{:9.3f} {:9.2f} {:8.1f} {:5.2f}  {}\n", (loaded - start) / voices,
             (cpuMilliseconds() - loaded) / mixedSeconds, players[0]->getDuration() / 1e6,
             meter.peak, name);
}

void timeOwnSounds() {
  const std::string effect = wavFile({.seconds = 1, .rate = 22'050});
  timeSound("silence", midiFile({""}));
  timeSound("tone sequence", bytesOf({-2, 1, 60, 4, 64, 4, 67, 4}));
  timeSound("MIDI, 8 instruments", denseSong());
  timeSound("WAV, 8 kHz mono", wavFile({.seconds = 1, .rate = 8000}));
  timeSound("WAV, 22 kHz mono", effect);
  timeSound("WAV, 22 kHz mono, 64 players", effect, 64);
  timeSound("WAV, 44 kHz stereo", wavFile({.seconds = 60, .rate = 44'100, .channels = 2}));
  timeSound("MP3, 44 kHz stereo", mp3File({.seconds = 60, .rate = 44'100, .channels = 2}));
  timeSound("AMR", amrFile(440, 60));
}

// A file that cannot be played does not end the list.
void timeFile(const char* path) {
  try {
    timeSound(path, readFile(path));
  } catch (const MediaException& error) {
    fmt::print("{}: {}\n", path, error.what());
  }
}

}  // namespace
}  // namespace candybar

int main(int count, char** arguments) try {
  fmt::print("  load ms  mix ms/s  seconds  peak\n");
  if (count == 1) candybar::timeOwnSounds();
  for (int i = 1; i < count; ++i) candybar::timeFile(arguments[i]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
