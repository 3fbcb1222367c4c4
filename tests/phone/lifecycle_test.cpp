#include "phone/app.h"
#include "support/catch.h"

namespace candybar {
namespace {

using enum MidletState;

void endAs(Outcome outcome) {
  if (outcome == Outcome::refused) throw MIDletStateChangeException("not now");
  if (outcome == Outcome::failed) throw IllegalStateException("broken");
}

// The calls after the constructor.
Calls transitions(const TestPhone& test) {
  return {test.callbacks.begin() + 1, test.callbacks.end()};
}

struct Row {
  Outcome outcome;
  MidletState state;
  Calls calls;
  int errors;
};

void checkRow(const Row& row, const App::Behaviour& behaviour, std::string_view script) {
  TestPhone test(App::guest(behaviour));
  test.play(script, 1000);
  CAPTURE(script, row.outcome);
  CHECK(test.phone.state() == row.state);
  CHECK(transitions(test) == row.calls);
  CHECK(test.phone.errorCount() == row.errors);
  CHECK(test.phone.powerOff() == 0);
}

TEST_CASE("A constructor that throws anything is discarded with no destroyApp") {
  const Outcome outcome = GENERATE(Outcome::refused, Outcome::failed);
  checkRow({outcome, destroyed, {}, 1}, {.construct = [&](App&) { endAs(outcome); }}, "");
}

TEST_CASE("Each way for startApp to end leads where MIDP says") {
  for (const Row& row : {Row{Outcome::returned, active, {"startApp"}, 0},
                         Row{Outcome::refused, paused, {"startApp"}, 0},
                         Row{Outcome::failed, destroyed, {"startApp", "destroyApp(true)"}, 1}}) {
    checkRow(row, {.start = [&](App&) { endAs(row.outcome); }}, "");
  }
}

TEST_CASE("Each way for pauseApp to end leads where MIDP says") {
  const Calls killed{"startApp", "pauseApp", "destroyApp(true)"};
  for (const Row& row :
       {Row{Outcome::returned, paused, {"startApp", "pauseApp"}, 0},
        Row{Outcome::refused, destroyed, killed, 1}, Row{Outcome::failed, destroyed, killed, 1}}) {
    checkRow(row, {.pause = [&](App&) { endAs(row.outcome); }}, "10 pause");
  }
}

TEST_CASE("destroyApp ends in Destroyed from either state, unless it may refuse and does") {
  const bool fromPaused = GENERATE(false, true);
  const bool unconditional = GENERATE(false, true);
  const Outcome outcome = GENERATE(Outcome::returned, Outcome::refused, Outcome::failed);

  Row row{outcome, destroyed, {"startApp"}, outcome == Outcome::failed ? 1 : 0};
  if (fromPaused) row.calls.emplace_back("pauseApp");
  row.calls.emplace_back(unconditional ? "destroyApp(true)" : "destroyApp(false)");
  if (outcome == Outcome::refused && !unconditional) row.state = fromPaused ? paused : active;
  const auto destroy = [&](App&, bool given) {
    if (given == unconditional) endAs(outcome);
  };
  checkRow(row, {.destroy = destroy},
           std::string(fromPaused ? "5 pause\n" : "") + (unconditional ? "10 kill" : "10 close"));
}

TEST_CASE("A refused start or close can be asked for again") {
  int starts = 0;
  int closes = 0;
  TestPhone test(App::guest(
      {.start = [&](App&) { endAs(++starts == 1 ? Outcome::refused : Outcome::returned); },
       .destroy = [&](App&,
                      bool) { endAs(++closes == 1 ? Outcome::refused : Outcome::returned); }}));
  test.play(
      "900 expect paused\n1000 resume\n1000 expect active\n1100 close\n1100 expect active\n"
      "1200 close\n1300 expect destroyed\n1400 expect paused",
      2000);
  CHECK(starts == 2);
  CHECK(test.rejections == Calls{"expected the MIDlet to be paused, but it is destroyed"});
}

TEST_CASE("startApp runs only from Paused, pauseApp only from Active, and Destroyed is final") {
  checkRow(
      {Outcome::returned, destroyed, {"startApp", "pauseApp", "startApp", "destroyApp(true)"}, 0},
      {}, "1 resume\n2 pause\n2 pause\n3 resume\n3 resume\n4 kill\n5 resume\n6 kill");
}

TEST_CASE("notifyPaused pauses an Active MIDlet with no pauseApp, and is otherwise nothing") {
  const Row staysPaused{Outcome::returned, paused, {"startApp"}, 0};
  checkRow(staysPaused, {.start = [](App& app) { app.notifyPaused(); }}, "");
  checkRow(staysPaused, {.start = [](App& app) { app.later(10, [&] { app.notifyPaused(); }); }},
           "50 pause");
  checkRow({Outcome::returned, active, {"startApp"}, 0},
           {.construct = [](App& app) { app.notifyPaused(); }}, "");
}

TEST_CASE("notifyDestroyed destroys from any state with no destroyApp, and returns") {
  int returns = 0;
  const auto leave = [&](App& app) {
    app.notifyDestroyed();
    app.notifyPaused();
    app.resumeRequest();
    ++returns;
  };
  checkRow({Outcome::returned, destroyed, {}, 0}, {.construct = leave}, "");
  checkRow({Outcome::returned, destroyed, {"startApp"}, 0}, {.start = leave}, "");
  checkRow({Outcome::returned, destroyed, {"startApp", "pauseApp"}, 0}, {.pause = leave},
           "5 pause");
  CHECK(returns == 3);
}

TEST_CASE("resumeRequest is granted later, unless the MIDlet is Active or its user paused it") {
  const auto request = [](App& app) { app.later(50, [&] { app.resumeRequest(); }); };
  int starts = 0;
  const auto pauseOnce = [&](App& app) {
    if (++starts > 1) return;
    app.notifyPaused();
    app.resumeRequest();
    CHECK(starts == 1);
  };
  checkRow({Outcome::returned, active, {"startApp", "startApp"}, 0}, {.start = pauseOnce}, "");
  checkRow({Outcome::returned, active, {"startApp"}, 0}, {.start = request}, "");
  checkRow({Outcome::returned, paused, {"startApp", "pauseApp"}, 0}, {.pause = request}, "5 pause");
}

TEST_CASE("Only the phone may construct a MIDlet") {
  TestPhone test(
      App::guest({.start = [](App& app) { Ref<App>(new App(app.platform(), {})).reset(); }}));
  test.play("", 10);
  REQUIRE(test.failures.size() == 1);
  CHECK_THAT(test.failures[0].message, ContainsSubstring("SecurityException"));
}

TEST_CASE(
    "hideNotify comes before pauseApp and showNotify after startApp, however quick the cycle") {
  Showing<PlainCanvas> shown;
  shown.test.play("200 pause\n200 resume\n200 hide\n200 show\n200 pause\n200 show", 300);
  CHECK(shown.test.callbacks == Calls{"hideNotify", "pauseApp", "startApp", "showNotify",
                                      "hideNotify", "showNotify", "hideNotify", "pauseApp"});
}

TEST_CASE("A game that runs inside startApp is shown, paused and destroyed all the same") {
  TestPhone test(App::guest({.start = [](App& app) {
    const Ref<GameCanvas> canvas = new PlainGameCanvas(app.display(), true);
    app.display().setCurrent(canvas.get());
    while (true) canvas->flushGraphics();
  }}));
  test.play("2000 pause\n2000 expect paused", 3000);
  CHECK(test.phone.frameCount() == 120);
  CHECK(test.rejections.empty());
  CHECK(test.phone.powerOff() == 0);
  CHECK(transitions(test) ==
        Calls{"startApp", "showNotify", "hideNotify", "pauseApp", "destroyApp(true)"});
}

TEST_CASE("Shutdown calls destroyApp past a stuck callback, and waits five seconds for it") {
  const auto hang = [](App& app) { app.scheduler().sleep(INT64_MAX); };
  TestPhone test(App::guest({.pause = hang, .destroy = [&](App& app, bool) { hang(app); }}));
  test.play("0 pause\n6000 resume\n6001 pause", 7000);
  test.phone.shutDown();
  CHECK(transitions(test) == Calls{"startApp", "pauseApp", "destroyApp(true)"});
  CHECK(test.abandoned == Calls{"pauseApp", "destroyApp(true)"});
  CHECK(test.phone.state() == destroyed);
  CHECK(toMilliseconds(test.phone.now()) == 12'000);
}

TEST_CASE("A MIDlet whose heap has no room for a callback is destroyed, with an error") {
  TestPhone test(App::guest({}));
  test.play("", 10);
  Heap& heap = test.phone.machine().heap;
  heap.charge(heap.limit() - heap.used());
  test.act(GENERATE("pause", "close", "kill"));
  CHECK(test.phone.state() == destroyed);
  REQUIRE(test.failures.size() == 1);
  CHECK_THAT(test.failures[0].message, ContainsSubstring("OutOfMemoryError"));
}

TEST_CASE("A resume that comes during a slow pauseApp takes effect after it") {
  const int length = GENERATE(500, 8000);
  TestPhone test(App::guest({.pause = [&](App& app) { app.scheduler().sleep(length); }}));
  test.play("10 pause\n20 resume", 10'000);
  CHECK(transitions(test) == Calls{"startApp", "pauseApp", "startApp"});
  CHECK(test.phone.state() == active);
}

TEST_CASE("Without strict, an error during shutdown is reported but not counted") {
  const bool strict = GENERATE(false, true);
  TestPhone test(App::guest({.destroy = [](App&, bool) { endAs(Outcome::failed); }}),
                 {.strict = strict});
  test.play("", 10);
  test.phone.shutDown();
  CHECK(test.failures.size() == 1);
  CHECK(test.phone.errorCount() == (strict ? 1 : 0));
}

}  // namespace
}  // namespace candybar
