// The API's objects in keyframes, through the MIDlet of api/.

#include <fmt/core.h>

#include <cstdlib>
#include <map>
#include <set>

#include "base/files.h"
#include "keyframes/round_trip.h"
#include "keyframes/waits.h"
#include "launch/launch.h"
#include "media/mixer.h"
#include "phone/keyframe/stored_classes.h"
#include "support/catch.h"

namespace candybar {
namespace {

constexpr std::array<std::string_view, 5> apiScenes{"form", "screens", "layers", "sounds",
                                                    "stores"};
constexpr Size apiScreen{96, 128};

std::unique_ptr<Phone> makeApiPhone(std::string_view scene) {
  static std::map<std::string, Launch> launches;
  const LaunchRequest request{.suite = (keyframeFixtures() / "api.jar").string(),
                              .settings = {{"screen", "96x128"}, {"device", "nokia"}},
                              .properties = {{"Scene", std::string(scene)}},
                              .triesJar = false};
  return launches.try_emplace(std::string(scene), request).first->second.makePhone();
}

// Random play, between bursts of taps on one digit, which type letters and dates.
std::vector<InputEvent> playWithTyping(std::mt19937& random, Time end) {
  std::vector<InputEvent> events = randomPlay(random, apiScreen, end);
  for (Time time{}; time < end; time += Milliseconds(random() % 1500)) {
    const auto key = static_cast<Key>(indexOf(Key::num0) + random() % 12);
    for (std::uint32_t taps = 1 + random() % 3; taps > 0; --taps) {
      for (const Verb verb : {Verb::press, Verb::release}) {
        events.push_back({.time = time += Milliseconds(40), .verb = verb, .key = key});
      }
    }
  }
  std::ranges::stable_sort(events, {}, &InputEvent::time);
  return events;
}

RoundTripResult apiTripOf(std::string_view scene, unsigned seed, int count) {
  constexpr Time length = std::chrono::seconds(12);
  std::mt19937 random(seed);
  return compareRoundTrips({[=] { return makeApiPhone(scene); }, playWithTyping(random, length),
                            randomMoments(random, count, length)});
}

// From the middle of the scene, with sound being mixed.
const std::string& apiKeyframeOf(std::string_view scene) {
  static std::map<std::string_view, std::string> keyframes;
  std::string& keyframe = keyframes[scene];
  if (keyframe.empty()) {
    std::mt19937 random(1);
    constexpr Time moment = Milliseconds(2500);
    keyframe = compareRoundTrips(
                   {[=] { return makeApiPhone(scene); }, playWithTyping(random, moment), {moment}})
                   .keyframes.at(0)
                   .bytes;
  }
  return keyframe;
}

class Listener final : public Observer, public SoundOutput {
public:
  std::string text;

private:
  void printed(std::string_view piece) override { text += piece; }
  void play(std::span<const SoundFrame> /*frames*/) override {}
};

// What the MIDlet prints as it is played on.
std::string playOn(Phone& phone, Time length) {
  Listener listener;
  phone.addObserver(listener);
  phone.platform().mixer->attach(listener);
  std::mt19937 random(2);
  for (InputEvent event : playWithTyping(random, length)) {
    event.time += phone.now();
    phone.send(event);
  }
  phone.runFor(length);
  phone.platform().mixer->render();
  phone.platform().mixer->detach();
  phone.removeObserver(listener);
  return listener.text;
}

unsigned seedCount() {
  const char* count = std::getenv("CANDYBAR_ROUNDS");
  return count != nullptr ? std::stoul(count) : 1;
}

}  // namespace

TEST_CASE("The API's objects go on from a keyframe as if the phone had not stopped", "[api]") {
  std::set<std::string_view> missing;
  for (const StoredClass& stored : storedApiClasses()) missing.insert(stored.name);

  for (const std::string_view scene : apiScenes) {
    for (unsigned seed = 1; seed <= seedCount(); ++seed) {
      CAPTURE(scene, seed);
      const RoundTripResult result = apiTripOf(scene, seed, 24);
      CHECK(result.differences == std::vector<std::string>{});
      CHECK(result.keyframes.size() > 20);
      CHECK_THAT(result.printed, ContainsSubstring("step 60 "));
      for (const auto& keyframe : result.keyframes) {
        std::erase_if(missing, [&](std::string_view name) {
          const std::string entry =
              fmt::format("class\xC4{}{}", static_cast<char>(name.size()), name);
          return keyframe.bytes.find(entry) != std::string::npos;
        });
      }
    }
  }
  // A class that is added to the API needs a place in a scene.
  CHECK(missing == std::set<std::string_view>{});
}

TEST_CASE("A keyframe with a changed field of an API object is refused or runs", "[api][damage]") {
  const std::string_view scene = GENERATE(from_range(apiScenes));
  const std::string& keyframe = apiKeyframeOf(scene);

  // A number follows its name, or lies in a short list after it. Below 128 it is one byte.
  std::map<std::string, std::vector<std::size_t>> placesByName;
  for (std::size_t at = keyframe.rfind("\xA7objects"); at + 40 < keyframe.size(); ++at) {
    const std::size_t length = static_cast<std::uint8_t>(keyframe[at]) - 0xA0U;
    if (length < 3 || length > 24) continue;
    const std::string name = keyframe.substr(at + 1, length);
    if (!std::ranges::all_of(name, [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }))
      continue;
    std::size_t place = at + 1 + length;
    if ((keyframe[place] & 0xF0) == 0x90) ++place;
    if ((keyframe[place] & 0x80) == 0) placesByName[name].push_back(place);
  }

  std::mt19937 random(scene.size());
  int refused = 0;
  int run = 0;
  for (unsigned round = 0; round < seedCount(); ++round) {
    for (const auto& [name, places] : placesByName) {
      CAPTURE(scene, round, name);
      std::string damaged = keyframe;
      damaged[places[random() % places.size()]] =
          static_cast<char>(static_cast<int>(random() % 160) - 32);
      const std::unique_ptr<Phone> phone = makeApiPhone(scene);
      try {
        phone->loadKeyframe(damaged);
      } catch (const StateError&) {
        ++refused;
        continue;
      }
      playOn(*phone, Milliseconds(400));
      ++run;
    }
  }
  CHECK(refused > 0);
  CHECK(run > 0);
}

}  // namespace candybar
