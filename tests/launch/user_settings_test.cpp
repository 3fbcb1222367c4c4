#include "launch/user_settings.h"

#include "base/errors.h"
#include "support/catch.h"

namespace candybar {

TEST_CASE("A user sets the player's settings beside the phone's, and a phone knows only its own") {
  UserSettings settings;
  settings.set({{"volume", "35"}, {"fps", "20"}});
  CHECK(settings.volume == 35);
  CHECK(settings.fps == 20);
  for (const SettingInfo& setting : SettingInfo::all()) {
    CHECK(settings.emulationTexts().contains(std::string(setting.name)) ==
          setting.changesEmulation);
  }
  CHECK_THROWS_AS(Settings().set("volume", "35"), UsageError);
}

TEST_CASE("The picture's and the keys' settings are written back in their plain form") {
  using Case = std::tuple<const char*, const char*, const char*, const char*>;
  const auto [name, typed, plain, wrong] = GENERATE(
      Case{"filter", " LCD", "lcd", "blur"}, Case{"scaling", "Fit", "fit", "2"},
      Case{"sharp-3d", " 4", "4", "5"}, Case{"sharp-3d", "Off", "1", "on"},
      Case{"rotation", "-90", "270", "45"}, Case{"rotation", "360", "0", "450"},
      Case{"arrows-as-digits", "Off", "off", "digits"},
      Case{"arrows-as-digits", "AUTO", "auto", ""}, Case{"autofire-rate", "30", "30", "0"});
  UserSettings settings;
  settings.set(name, typed);
  CHECK_THROWS_AS(settings.set(name, wrong), UsageError);
  CHECK(SettingInfo::named(name)->format(settings) == plain);
}

TEST_CASE("A mistyped setting is looked for among both kinds") {
  CHECK_THROWS_WITH(UserSettings().set("fulscreen", "on"), ContainsSubstring("mean 'fullscreen'?"));
  CHECK_THROWS_WITH(UserSettings().set("brightness", "1"),
                    ContainsSubstring("device, diagonals, encoding"));
}

}  // namespace candybar
