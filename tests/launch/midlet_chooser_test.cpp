#include "player/midlet_chooser.h"

#include "player/suite_icon.h"
#include "support/test_phone.h"
#include "user.h"

namespace candybar {
namespace {

// Runs the menu once on these keys.
std::optional<LaunchRequest> chooseWith(MidletChooser& list, const std::vector<std::string>& keys,
                                        const std::string& problem = {}) {
  const Launch menu = list.launch(problem);
  TestPhone test(menu.guest, menu.settings, menu.suite);
  test.play("", 100);
  for (const std::string& key : keys) test.act("tap " + key);
  CHECK(test.failures.empty());
  CHECK(test.phone.state() == MidletState::destroyed);
  CHECK(test.phone.powerOff() == 0);
  return list.takeChoice();
}

struct Collector : User {
  Collector() {
    writeSuite("duo",
               "MIDlet-Name: Duo\nMIDlet-1: One, /none.png, main\nMIDlet-2: Two, main.lua, main");
    candybar({"install", "duo"});
  }
};

}  // namespace

TEST_CASE("Only a suite of several MIDlets, with no number given, needs the chooser", "[chooser]") {
  const Collector user;
  const LaunchRequest duo{.suite = "Duo", .dataDir = user.data()};
  CHECK(MidletChooser::isNeededFor(duo));
  CHECK_FALSE(MidletChooser::isNeededFor({.suite = "shooter", .dataDir = user.data()}));

  MidletChooser chooser(duo);
  const LaunchRequest choice = chooseWith(chooser, {"DOWN", "FIRE"}).value();
  CHECK(choice.midlet == 2);
  CHECK_FALSE(MidletChooser::isNeededFor(choice));

  // The first key dismisses the message.
  CHECK(Launch(chooseWith(chooser, {"FIRE", "FIRE"}, "It broke").value()).title == "One");
  CHECK_FALSE(chooseWith(chooser, {"SOFT2"}));
}

TEST_CASE("An icon grows by whole pixels, and shrinks without clear pixels' colours", "[chooser]") {
  constexpr Argb red = 0xFFFF0000;
  constexpr Argb blue = 0xFF0000FF;
  const std::vector<Argb> grown = fitIcon({{2, 1}, {red, blue}}, 5).pixels;
  CHECK(std::vector(grown.begin() + 5, grown.begin() + 15) ==
        std::vector<Argb>{red, red, blue, blue, 0, red, red, blue, blue, 0});
  CHECK(fitIcon({{2, 2}, {red, 0x0000FF00, 0x0000FF00, red}}, 1).pixels.at(0) == 0x7FFF0000);
}

}  // namespace candybar
