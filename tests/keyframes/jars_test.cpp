#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/errors.h"
#include "keyframes/round_trip.h"
#include "launch/launch.h"
#include "support/catch.h"

namespace candybar {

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

  constexpr Time length = std::chrono::seconds(40);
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
    const Size screen = launch->makePhone()->settings().screen;
    const RoundTripResult result =
        compareRoundTrips({[&] { return launch->makePhone(); }, randomPlay(random, screen, length),
                           randomMoments(random, 20, length)});
    CHECK(result.differences == std::vector<std::string>{});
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
