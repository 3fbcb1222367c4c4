#include <algorithm>
#include <utility>

#include "base/files.h"
#include "media/sound_output.h"
#include "support/catch.h"
#include "support/process.h"
#include "window/desktop_fixture.h"

namespace candybar {
namespace {

// Plays a suite on SDL's driver that writes sound to a file, and gives the left channel.
std::vector<int> soundOf(std::string_view code, const std::string& setting) {
  ScratchFolder folder;
  const auto file = folder.write("sound.raw", "");
  const std::string suite = folder.write("tone.lua", echoSuite(code));
  REQUIRE(Process({candybarProgram(), suite, "--duration", "900", "--set", setting}, ".",
                  {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=disk",
                   "SDL_DISKAUDIOFILE=" + file.string()})
              .wait()
              .status == 0);
  const std::string bytes = readFile(file);
  std::vector<SoundFrame> frames(bytes.size() / sizeof(SoundFrame));
  std::ranges::copy_n(bytes.begin(), std::ssize(frames) * 4,
                      reinterpret_cast<char*>(frames.data()));
  std::vector<int> samples;
  samples.reserve(frames.size());
  for (const SoundFrame frame : frames) samples.push_back(frame.left);
  return samples;
}

constexpr std::string_view toneOnIdlePhone =
    "function App:startApp() midp.Manager.playTone(69, 150, 100) end";

}  // namespace

TEST_CASE("An idle phone's tone reaches the sound device whole", "[sound]") {
  int waves = 0;
  bool high = false;
  for (const int sample : soundOf(toneOnIdlePhone, "volume=100")) {
    if (std::abs(sample) > 500 && std::exchange(high, sample > 0) != (sample > 0) && high) ++waves;
  }
  CHECK(std::abs(waves - 440 * 150 / 1000) <= 3);
}

TEST_CASE("A muted window opens no sound device", "[sound]") {
  CHECK(soundOf(toneOnIdlePhone, "mute=on").empty());
}

}  // namespace candybar
