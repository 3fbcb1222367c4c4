#include "keyframes/waits.h"

#include <fmt/core.h>

#include <cstdlib>
#include <map>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "keyframes/round_trip.h"
#include "support/catch.h"

namespace candybar {
namespace {

// The constructor's and startApp's scenes have begun by then.
constexpr Time settled = Milliseconds(1100);

RoundTripResult tripOf(std::string_view scene, int count, std::vector<InputEvent> input) {
  std::mt19937 random(scene.size());
  std::vector<Time> moments = randomMoments(random, count, std::chrono::seconds(2));
  for (Time& moment : moments) moment += settled;
  return compareRoundTrips({[=] { return makeWaitsPhone(scene); }, std::move(input), moments});
}

// The counts that each loop of the MIDlet prints.
class Counts final : public Observer {
public:
  std::map<std::string, std::vector<int>> byLoop() const {
    std::map<std::string, std::vector<int>> counts;
    for (const std::string_view line : split(text_, '\n')) {
      const std::vector<std::string_view> words = split(line, ' ');
      const std::optional<int> count =
          words.size() == 2 ? parseNumber<int>(words[1]) : std::nullopt;
      if (count) counts[std::string(words[0])].push_back(*count);
    }
    return counts;
  }

private:
  void printed(std::string_view text) override { text_ += text; }
  std::string text_;
};

// A line for each loop, with the count that it goes on from.
std::string goOnFrom(const std::string& keyframe) {
  Counts counts;
  const std::unique_ptr<Phone> phone = makeWaitsPhone();
  phone->loadKeyframe(keyframe);
  phone->addObserver(counts);
  phone->runFor(std::chrono::seconds(2));
  CHECK(phone->errorCount() == 0);
  std::string lines;
  for (const auto& [loop, numbers] : counts.byLoop()) {
    INFO(loop);
    CHECK(numbers.size() > 1);
    CHECK(numbers.back() - numbers.front() + 1 == std::ssize(numbers));
    lines += fmt::format("{} {}\n", loop, numbers.front());
  }
  return lines;
}

}  // namespace

TEST_CASE("A phone goes on from a keyframe as if it had not stopped, whatever it waits in",
          "[waits]") {
  const std::string_view scene = GENERATE(from_range(waitScenes));
  INFO(scene);
  const int count = scene == "threads" ? 40 : 8;
  const RoundTripResult result = tripOf(scene, count, inputOfWaits());
  CAPTURE(result.differences);
  CHECK(result.differences.empty());
  CHECK(std::ssize(result.keyframes) > count / 2);
  CHECK_THAT(result.printed,
             ContainsSubstring(std::string(scene == "threads" ? "timer" : scene) + " 20\n"));
}

TEST_CASE("Pauses, keys and touches around a keyframe change nothing", "[waits]") {
  const std::string_view scene = GENERATE("threads", "service", "serial", "none");
  INFO(scene);
  std::mt19937 random(7);
  std::vector<InputEvent> input = randomPlay(random, {48, 64}, std::chrono::seconds(3));
  for (const Verb verb : {Verb::hide, Verb::show, Verb::pause, Verb::resume}) {
    input.push_back(
        {.time = settled + Milliseconds(300) * (static_cast<int>(verb) - 7), .verb = verb});
  }
  std::ranges::stable_sort(input, {}, &InputEvent::time);
  const RoundTripResult result = tripOf(scene, 12, input);
  CAPTURE(result.differences);
  CHECK(result.differences.empty());
  CHECK_FALSE(result.keyframes.empty());
}

TEST_CASE("Each keyframe that a release has saved still opens and goes on", "[fixtures]") {
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(keyframeFixtures())) {
    std::filesystem::path file = entry.path();
    if (file.extension() != ".keyframe") continue;
    INFO(file);
    const std::string keyframe = readFile(file);
    CHECK(goOnFrom(keyframe) == readFile(file.replace_extension(".txt")));
    ++count;
  }
  CHECK(count >= std::ssize(waitScenes));
}

// See docs/keyframes.md.
TEST_CASE("Saves the fixtures of a new format", "[.save-fixtures]") {
  const char* folder = std::getenv("CANDYBAR_FIXTURES");
  REQUIRE(folder != nullptr);
  REQUIRE(std::filesystem::create_directory(folder));
  for (const std::string_view scene : waitScenes) {
    // One for each shape that the stacks take.
    std::set<std::string> stepsSeen;
    int number = 0;
    for (const auto& keyframe : tripOf(scene, 200, inputOfWaits()).keyframes) {
      const std::size_t before = stepsSeen.size();
      for (const char* key : {"\xA4step\xC4",
                              "\xA2"
                              "at\xC4",
                              "\xA4wait\xC4"}) {
        const std::string& bytes = keyframe.bytes;
        for (std::size_t at = bytes.find(key); at != bytes.npos; at = bytes.find(key, at + 1)) {
          const std::size_t length = at + std::strlen(key);
          stepsSeen.insert(bytes.substr(at, length + 1 + bytes[length] - at));
        }
      }
      if (stepsSeen.size() == before) continue;
      const auto file = std::filesystem::path(folder) / fmt::format("{}-{}", scene, ++number);
      writeFile(file.string() + ".keyframe", keyframe.bytes);
      writeFile(file.string() + ".txt", goOnFrom(keyframe.bytes));
    }
  }
}

}  // namespace candybar
