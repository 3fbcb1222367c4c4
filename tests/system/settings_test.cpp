#include "system/settings.h"

#include "base/errors.h"
#include "support/catch.h"
#include "system/handset.h"

namespace candybar {
namespace {

TEST_CASE("Settings are read in any letter case, and their texts read back the same") {
  Settings settings;
  settings.set(
      {{"Screen", "176X208"}, {"DEVICE", "Siemens"}, {"strict", "False"}, {"seed", "4294967295"}});
  CHECK(settings.screen == Size{176, 208});
  CHECK(codeOfKey(settings, Key::fire) == -26);
  CHECK_FALSE(settings.strict);

  Settings copy;
  copy.set(settings.emulationTexts());
  CHECK(copy.emulationTexts() == settings.emulationTexts());
  CHECK(copy.startDate() == settings.startDate());
}

TEST_CASE("A date is UTC, with or without a time") {
  const auto [text, milliseconds] = GENERATE(table<std::string, std::int64_t>({
      {"1970-01-02", 86'400'000},
      {"2004-02-29 12:30", 1'078'057'800'000},
      {"2004-02-29T12:30:05.250Z", 1'078'057'805'250},
  }));
  Settings settings;
  settings.set("date", text);
  CHECK(settings.startDate() == milliseconds);
}

TEST_CASE("A wrong setting or value is refused with what is accepted") {
  Settings settings;
  CHECK_THROWS_WITH(settings.set("colour", "red"), ContainsSubstring("screen, seed"));
  CHECK_THROWS_WITH(settings.set("screen", "240"), ContainsSubstring("WIDTHxHEIGHT"));
  CHECK_THROWS_AS(settings.set("fps", "0"), UsageError);
  CHECK_THROWS_AS(settings.set("date", "2005-02-29"), UsageError);
  CHECK_THROWS_AS(settings.set("date", "01/02/2005"), UsageError);
  CHECK(settings.emulationTexts() == Settings().emulationTexts());
}

}  // namespace
}  // namespace candybar
