#include "player/key_aids.h"

#include "phone/input_script.h"
#include "support/catch.h"

namespace candybar {
namespace {

// Writes down what the phone gets, and when.
struct AidedKeys {
  void press(Key key) { aids.handle({.verb = Verb::press, .key = key}, moment); }
  void release(Key key) { aids.handle({.verb = Verb::release, .key = key}, moment); }
  std::string take() { return std::exchange(text, ""); }

  void runTo(int milliseconds) {
    while (aids.nextAutofireTime() <= Milliseconds(milliseconds)) {
      moment.now = aids.nextAutofireTime();
      aids.autofireIfDue(moment);
    }
    moment.now = Milliseconds(milliseconds);
  }

  std::string text;
  KeyAids::Moment moment{.showsCanvas = true};
  KeyAids aids{[this](const InputEvent& event) {
    text += std::to_string(toMilliseconds(moment.now)) + " " + formatAction(event) + ";";
  }};
};

}  // namespace

TEST_CASE("Arrows press digits where the game reads only those, unless the user says", "[aids]") {
  Launch launch;
  UserSettings settings;
  CHECK_FALSE(KeyAids::Options::of(settings, launch).arrowsAsDigits);
  launch.readsOnlyDigits = true;
  CHECK(KeyAids::Options::of(settings, launch).arrowsAsDigits);
  settings.set("arrows-as-digits", "off");
  CHECK_FALSE(KeyAids::Options::of(settings, launch).arrowsAsDigits);
}

TEST_CASE("A key is released as what it was pressed as, though the screen changes", "[aids]") {
  AidedKeys keys;
  keys.aids.setOptions({.arrowsAsDigits = true});
  keys.press(Key::up);
  keys.moment.showsCanvas = false;
  keys.press(Key::down);
  keys.release(Key::up);
  keys.moment.showsCanvas = true;
  keys.release(Key::down);
  CHECK(keys.take() == "0 press NUM2;0 press DOWN;0 release NUM2;0 release DOWN;");
}

TEST_CASE("A digit is down while it or its arrow is held", "[aids]") {
  AidedKeys keys;
  keys.aids.setOptions({.arrowsAsDigits = true});
  keys.press(Key::left);
  keys.press(Key::num4);
  keys.release(Key::left);
  CHECK(keys.take() == "0 press NUM4;");
  keys.release(Key::num4);
  CHECK(keys.take() == "0 release NUM4;");
}

TEST_CASE("Autofire leaves a tap alone, and beats evenly while FIRE is held", "[aids]") {
  AidedKeys keys;
  keys.aids.setOptions({.autofirePeriod = Milliseconds(100)});
  keys.press(Key::fire);
  keys.runTo(150);
  keys.release(Key::fire);
  keys.runTo(1000);
  CHECK(keys.take() == "0 press FIRE;150 release FIRE;");

  keys.press(Key::fire);
  keys.press(Key::left);
  keys.runTo(1320);
  keys.release(Key::fire);
  keys.runTo(2000);
  CHECK(keys.take() ==
        "1000 press FIRE;1000 press LEFT;1200 release FIRE;1250 press FIRE;1300 release FIRE;");
}

TEST_CASE("Autofire chooses nothing in a list that comes up", "[aids]") {
  AidedKeys keys;
  keys.aids.setOptions({.arrowsAsDigits = true, .autofirePeriod = Milliseconds(100)});
  keys.press(Key::fire);
  keys.moment.showsCanvas = false;
  keys.runTo(1000);
  CHECK(keys.take() == "0 press NUM5;200 release NUM5;");
}

}  // namespace candybar
