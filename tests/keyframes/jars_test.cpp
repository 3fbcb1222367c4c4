#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/errors.h"
#include "keyframes/round_trip.h"
#include "launch/launch.h"
#include "support/catch.h"

namespace candybar {
namespace {

struct Play {
  std::vector<InputEvent> input;
  Time length{};  // Until the MIDlet ends, if it does.
};

// Random keys often choose Exit, so this takes the longest of a few tries.
Play lastingPlay(const Launch& launch, std::mt19937& random) {
  constexpr Time wanted = std::chrono::seconds(40);
  Play best;
  for (int tries = 0; tries < 8 && best.length < wanted; ++tries) {
    const std::unique_ptr<Phone> phone = launch.makePhone();
    std::vector<InputEvent> input = randomPlay(random, phone->settings().screen, wanted);
    for (const InputEvent& event : input) phone->send(event);
    advance(*phone, wanted);
    if (phone->now() > best.length) best = {std::move(input), phone->now()};
  }
  return best;
}

}  // namespace

// Prints a line for each JAR: its keyframes, the moments without one, the longest wait for one in
// milliseconds, and the largest in bytes. See docs/keyframes.md.
TEST_CASE("Each JAR in a folder goes on from its keyframes as if it had not stopped", "[.jars]") {
  const char* folder = std::getenv("CANDYBAR_JARS");
  REQUIRE(folder != nullptr);
  std::vector<std::filesystem::path> jars;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".jar") jars.push_back(entry.path());
  }
  std::ranges::sort(jars);
  REQUIRE_FALSE(jars.empty());

  for (const std::filesystem::path& jar : jars) {
    INFO(jar);
    std::optional<Launch> launch;
    try {
      launch.emplace(LaunchRequest{.suite = jar.string(), .triesJar = false});
    } catch (const FileError&) {
      fmt::print("{}\tdoes not open\n", jar.string());
      continue;
    }
    std::mt19937 random(std::filesystem::file_size(jar));
    const Play play = lastingPlay(*launch, random);
    const RoundTripResult result =
        compareRoundTrips({[&] { return launch->makePhone(); }, play.input,
                           randomMoments(random, 20, play.length + Time(1))});
    CAPTURE(result.differences);
    CHECK(result.differences.empty());
    Time delay{};
    std::size_t bytes = 0;
    for (const auto& keyframe : result.keyframes) {
      delay = std::max(delay, keyframe.delay);
      bytes = std::max(bytes, keyframe.bytes.size());
    }
    fmt::print("{}\t{}\t{}\t{}\t{}\n", jar.string(), result.keyframes.size(), result.momentsMissed,
               toMilliseconds(delay), bytes);
    std::fflush(stdout);
  }
}

}  // namespace candybar
