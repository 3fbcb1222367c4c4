#include "keyframes/waits.h"

#include <map>

#include "launch/launch.h"
#include "support/folders.h"

namespace candybar {

std::filesystem::path keyframeFixtures() {
  return sourceFolder() / "tests/keyframes/fixtures";
}

std::unique_ptr<Phone> makeWaitsPhone(std::string_view scene) {
  static std::map<std::string, Launch> launches;
  const LaunchRequest request{.suite = (keyframeFixtures() / "waits.jar").string(),
                              .settings = {{"screen", "48x64"}, {"device", "nokia"}},
                              .properties = {{"Scene", std::string(scene)}},
                              .triesJar = false};
  return launches.try_emplace(std::string(scene), request).first->second.makePhone();
}

std::vector<InputEvent> inputOfWaits() {
  std::vector<InputEvent> events;
  Time time{};
  for (const Key key : {Key::fire, Key::soft1, Key::left}) {
    for (const Verb verb : {Verb::press, Verb::release}) {
      events.push_back({.time = time += Milliseconds(60), .verb = verb, .key = key});
    }
  }
  return events;
}

}  // namespace candybar
