#include "keyframes/api_scenes.h"

#include <fmt/core.h>

#include <map>
#include <string>

#include "keyframes/waits.h"
#include "launch/launch.h"

namespace candybar {

std::unique_ptr<Phone> makeApiPhone(std::string_view scene) {
  static std::map<std::string, Launch> launches;
  const LaunchRequest request{
      .suite = (keyframeFixtures() / "api.jar").string(),
      .settings = {{"screen", fmt::format("{}x{}", apiScreen.width, apiScreen.height)},
                   {"device", "nokia"}},
      .properties = {{"Scene", std::string(scene)}},
      .triesJar = false};
  return launches.try_emplace(std::string(scene), request).first->second.makePhone();
}

}  // namespace candybar
