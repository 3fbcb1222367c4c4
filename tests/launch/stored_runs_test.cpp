#include "base/files.h"
#include "launch/launch.h"
#include "launch/settings_file.h"
#include "rms/record_database.h"
#include "rms/record_stores.h"
#include "user.h"

namespace candybar {
namespace {

int recordsAfterRunning(Phone& phone) {
  phone.runFor(Milliseconds(100));
  return phone.platform().stores->inspect().at(0).records;
}

}  // namespace

TEST_CASE("A replay starts from the recorded stores and leaves the user's alone", "[recording]") {
  User user;
  user.writeSuite("game", "");
  user.play("game");
  user.play("game");
  CHECK(user.play("game", {"--record", "play.txt"}) == "3\t240\tnil\n");
  CHECK(user.play("game", {"--input", "play.txt"}) == "3\t240\tnil\n");
  CHECK(user.play("game") == "4\t240\tnil\n");

  user.candybar({"pack", "game", "-o", "elsewhere.jar"});
  CHECK(user.candybar({"elsewhere.jar", "--headless", "--input", "play.txt"}) == "3\t240\tnil\n");
}

TEST_CASE("A recording replaces only a recording, and only once the MIDlet runs", "[recording]") {
  User user;
  user.writeSuite("game", "");
  user.home.write("typo.lua", "retrun App");
  user.play("game", {"--record", "play.txt"});
  const std::string first = readFile(user.home.path() / "play.txt");
  for (const char* suite : {"missing", "typo.lua"}) {
    CHECK(user.attempt({"run", suite, "--headless", "--record", "play.txt"}).status != 0);
    CHECK(readFile(user.home.path() / "play.txt") == first);
  }
  CHECK(user.attempt({"game", "--headless", "--record", "typo.lua"}).status == 1);
  CHECK(readFile(user.home.path() / "typo.lua") == "retrun App");

  user.play("game", {"--record", "play.txt"});
  CHECK(user.play("game", {"--input", "play.txt"}) == "2\t240\tnil\n");
}

TEST_CASE("A wrong store line in a recording is named", "[recording]") {
  const std::string lines =
      GENERATE("#\nrecord 1 00", "store a 2 0 0 private\nrecord 2 00", "#\nstore a 2 0 0 open",
               "store a 2 0 0 private\nrecord 1 0", "store a 1 0 0 private\nstore a 1 0 0 private");
  CHECK_THROWS_WITH(parseInputScript("recording 1\n" + lines + "\n", "play.txt"),
                    ContainsSubstring("play.txt:3: "));
}

TEST_CASE("A tool's phone works on a copy of the saves, which a later phone can take over",
          "[launch]") {
  User user;
  user.writeSuite("game", "");
  user.play("game");
  const Launch launch({.suite = user.home.path() / "game", .dataDir = user.data()});
  const auto phone = launch.makePhone();
  CHECK(recordsAfterRunning(*phone) == 2);
  CHECK(recordsAfterRunning(*launch.makePhone(phone->platform().stores->database())) == 3);
  CHECK(launch.savedStores().at(0).records.size() == 1);
}

TEST_CASE("Settings read the same however an editor saved them", "[launch]") {
  const std::string text =
      GENERATE("fps = \"25\"\nseed =\nscreen = 128x160", "format = 1\nfps = 25\nscreen = 128x160\n",
               "FPS=25\r\n\r\n\tScreen: 128x160  # Mine",
               "\xEF\xBB\xBF# Title\rfps = 1\rfps = 25\rscreen = 128x160\r");
  CHECK(parseSettingsFile(text, "a") == SettingTexts{{"fps", "25"}, {"screen", "128x160"}});
}

TEST_CASE("A wrong or later settings file is refused with its line", "[launch]") {
  const std::string line = GENERATE("format = 2", "fps = fast", "colour = red", "fps 30");
  CHECK_THROWS_WITH(parseSettingsFile("\n" + line, "a.conf"), ContainsSubstring("a.conf:2: "));
}

TEST_CASE("A data folder and a recording of format 1 still open", "[launch]") {
  const User user;
  const auto fixtures = sourceFolder() / "tests/launch/format1";
  std::filesystem::create_directories(user.data());
  std::filesystem::copy(fixtures / "data", user.data(), std::filesystem::copy_options::recursive);

  const Launch launch({.suite = "Counter", .dataDir = user.data()});
  CHECK(launch.settings.volume == 35);
  CHECK(launch.savedStores().at(0).records ==
        std::map<int, std::string>{{1, ""}, {2, std::string("\0\xFF\n", 3)}});
  CHECK(user.play("Counter") == "3\t128\t1.0\n");
  // Its frame is not checked, since that depends on the fonts that are installed.
  CHECK(user.attempt({"Counter", "--headless", "--input", fixtures / "recording.txt"}).out ==
        "3\t128\t1.0\n");
}

}  // namespace candybar
