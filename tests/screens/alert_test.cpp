#include "media/mixer.h"
#include "screen_phone.h"

namespace candybar {
namespace {

const std::string alertOverForm = R"(
  show(Form.new("home"))
  alert = Alert.new("note", "Saved", nil, AlertType.ALARM)
  function current() return display:getCurrent():getTitle() end )";

}  // namespace

TEST_CASE("An alert sounds, and returns to the screen before it when its time is up", "[alert]") {
  ScreenPhone ui(alertOverForm + "alert:setTimeout(1000) show(alert)");
  CHECK(ui.phone().platform().mixer->isSounding());
  ui.wait(700);
  CHECK(ui.eval("current()") == "note");
  ui.wait(200);
  CHECK(ui.eval("current()") == "home");
  CHECK(ui.isIdle());
}

TEST_CASE("A modal alert waits for the user, and then shows the next screen", "[alert]") {
  ScreenPhone ui(alertOverForm +
                 "alert:setTimeout(Alert.FOREVER) display:setCurrent(alert, Form.new('next'))");
  CHECK(ui.isIdle());
  ui.run("collectgarbage()");
  SECTION("by FIRE") {
    ui.keys("FIRE");
  }
  SECTION("by its soft key") {
    ui.keys("SOFT1");
  }
  SECTION("by a tap") {
    ui.tap(100, 100);
  }
  CHECK(ui.eval("current()") == "next");
}

TEST_CASE("With a listener, expiry runs the one command once and nothing moves", "[alert]") {
  ScreenPhone ui(alertOverForm + R"(alert:setCommandListener(function(c)
    print(c == Alert.DISMISS_COMMAND and "dismiss" or c:getLabel()) end) show(alert))");
  CHECK(ui.wait(20'000) == "dismiss");
  ui.run("stop = command('Stop') alert:addCommand(stop) alert:addCommand(Alert.DISMISS_COMMAND)");
  CHECK(ui.keys("SOFT1 SOFT2") == "Stop");
  ui.run("alert:removeCommand(stop)");
  CHECK(ui.keys("SOFT1") == "dismiss");
  CHECK(ui.eval("current()") == "note");
  ui.run("alert:setCommandListener(nil)");
  ui.keys("SOFT1");
  CHECK(ui.eval("current()") == "home");
}

TEST_CASE("Two commands, or text that scrolls, make an alert modal", "[alert]") {
  ScreenPhone ui(alertOverForm);
  CHECK(ui.eval("alert:getTimeout() == alert:getDefaultTimeout()") == "true");
  ui.run(GENERATE("alert:addCommand(command('Yes')) alert:addCommand(command('No'))",
                  "alert:setString(('word '):rep(500))"));
  CHECK(ui.eval("show(alert):getTimeout()") == "-2");
  ui.wait(20'000);
  CHECK(ui.eval("current()") == "note");
}

TEST_CASE("Another screen cancels an alert's timer, and a pause holds it", "[alert]") {
  ScreenPhone ui(alertOverForm + "show(alert)");
  ui.act("pause");
  ui.wait(10'000);
  ui.act("resume");
  CHECK(ui.eval("current()") == "note");
  ui.run("show(Form.new('other'))");
  CHECK(ui.isIdle());
  ui.wait(10'000);
  CHECK(ui.eval("current()") == "other");
}

TEST_CASE("One alert can replace another only on a lenient phone", "[alert]") {
  const bool strict = GENERATE(true, false);
  ScreenPhone ui(alertOverForm + "show(alert)", {240, 320}, strict);
  CHECK(ui.thrownBy("show(Alert.new('second'))") ==
        (strict ? "IllegalArgumentException" : "nothing"));
  ui.keys("FIRE");
  CHECK(ui.eval("current()") == "home");
}

TEST_CASE("An alert with no screen before it leaves none, except on a lenient phone", "[alert]") {
  const bool strict = GENERATE(true, false);
  ScreenPhone ui("show(Alert.new('only'))", {240, 320}, strict);
  ui.wait(5000);
  CHECK(ui.eval("display:getCurrent() == nil") == (strict ? "true" : "false"));
  CHECK(ui.isIdle());
}

TEST_CASE("Alerts refuse what MIDP refuses", "[alert]") {
  ScreenPhone ui(alertOverForm + "gauge = Gauge.new(nil, false, 9, 0) alert:setIndicator(gauge)");
  for (const char* code :
       {"alert:setTimeout(0)", "alert:setTimeout(-1)", "display:setCurrent(alert, Alert.new())",
        "Alert.new():setIndicator(gauge)", "alert:setIndicator(Gauge.new(nil, true, 9, 0))",
        "alert:setIndicator(Gauge.new('label', false, 9, 0))"}) {
    CHECK(ui.thrownBy(code) == "IllegalArgumentException");
  }
  for (const char* code :
       {"gauge:setLabel('a')", "gauge:setLayout(1)", "gauge:setPreferredSize(1, 1)",
        "gauge:addCommand(command('a'))", "Form.new():append(gauge)",
        "display:setCurrentItem(gauge)", "gauge:notifyStateChanged()"}) {
    CHECK(ui.thrownBy(code) == "IllegalStateException");
  }
  CHECK(ui.thrownBy("display:setCurrent(alert, nil)") == "NullPointerException");
  CHECK(ui.thrownBy("alert:setIndicator(nil) gauge:setLabel('free')") == "nothing");
}

TEST_CASE("The phone vibrates for a MIDlet in the foreground", "[alert]") {
  struct Motor : Observer {
    void vibrated(Time duration) override { runs.push_back(toMilliseconds(duration)); }
    std::vector<std::int64_t> runs;
  } motor;
  ScreenPhone ui("");
  ui.phone().addObserver(motor);
  CHECK(ui.eval("display:vibrate(300), display:vibrate(0)") == "true true");
  ui.act("hide");
  CHECK(ui.eval("display:vibrate(500)") == "false");
  CHECK(motor.runs == std::vector<std::int64_t>{300, 0});
}

}  // namespace candybar
