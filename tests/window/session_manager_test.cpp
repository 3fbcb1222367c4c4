#include "player/session_manager.h"

#include <SDL.h>

#include <thread>

#include "base/files.h"
#include "suite/pack.h"
#include "suite/suite_files.h"
#include "support/catch.h"
#include "support/folders.h"
#include "window/desktop_fixture.h"

namespace candybar::window {
namespace {

using State = SessionManager::State;

// A manager with no window, whose time passes only when the test says so.
struct BareManager : SessionManager::Listener {
  explicit BareManager(const std::string& suite, bool watch = false)
      : manager({.run = {.launch = {.suite = suite, .dataDir = folder.path() / "data"}},
                 .watch = watch},
                *this) {
    manager.begin();
    pass();
  }
  ~BareManager() override { manager.end(EndReason::closed); }

  void started(Session& /*session*/, bool /*isReload*/) override { ++starts; }
  void showFrame(const Image& /*screen*/) override {}
  void vibrate(Time /*duration*/) override {}
  void noticeChanged() override {}

  void pass() {
    if (Session* session = manager.session()) {
      while (session->isCatchingUp()) session->catchUp(Milliseconds(100));
      session->advanceTo(session->phone().now() + Milliseconds(300));
    }
    manager.update();
    finishEnding();
  }

  void finishEnding() {
    if (manager.state() == State::ending) manager.update();
  }

  void open(const std::string& suite) {
    manager.open(suite);
    finishEnding();
  }

  void leave() {
    manager.leave();
    finishEnding();
  }

  void tap(Key key) {
    manager.session()->send({.verb = Verb::press, .key = key});
    manager.session()->send({.verb = Verb::release, .key = key});
    pass();
    pass();
  }

  std::string title() const { return manager.session()->run().launch().title; }

  ScratchFolder folder;
  SessionManager manager;
  int starts = 0;
};

// It ends itself at any key.
std::string quittingSuite(std::string_view extra = {}) {
  return R"(
    local midp = require "midp"
    local Screen, App = midp.Canvas:extend(), midp.MIDlet:extend()
    function Screen:paint() end
    function App:startApp()
      function Screen.keyPressed() self:notifyDestroyed() end
      midp.Display.getDisplay(self):setCurrent(Screen.new())
    end
  )" + std::string(extra) +
         "\nreturn App";
}

}  // namespace

TEST_CASE("The notice of an error has the locals of each call") {
  const ScratchFolder folder;
  const bool isJava = GENERATE(false, true);
  if (isJava) {
    writeFile(folder.path() / "App.java",
              R"(public class App extends javax.microedition.midlet.MIDlet {
      static int share(int lives, int players) { return lives / players; }
      public void startApp() { String name = "Ann"; int[] row = {1, 2};
        try { share(3, 0); } finally { System.out.print(name + row.length); } }
      public void pauseApp() {}
      public void destroyApp(boolean unconditional) {} })");
  } else {
    writeFile(folder.path() / "main.lua", R"(local App = require("midp").MIDlet:extend()
      local function share(lives, players) return lives + nil, players end
      function App:startApp() local name, row = "Ann", {1, 2}
        share(3, 0) end
      return App)");
  }
  BareManager bare(folder.path().string());
  while (bare.manager.isCompiling()) {
    std::this_thread::sleep_for(Milliseconds(10));
    bare.manager.update();
  }
  bare.pass();
  REQUIRE(bare.manager.notice());
  const std::vector<CallSummary> calls = bare.manager.notice().value_or(Notice()).calls;
  REQUIRE(calls.size() == 2);
  CHECK(calls[0].function == (isJava ? "App.share" : "share"));
  CHECK(calls[0].place == (isJava ? "App.java:2" : "main.lua:2"));
  CHECK(calls[0].locals == std::vector<std::string>{"lives = 3", "players = 0"});
  CHECK(calls[1].locals.at(1) == "name = \"Ann\"");
  CHECK(calls[1].locals.at(2) == (isJava ? "row = int[2] {1, 2}" : "row = table {1, 2}"));
}

TEST_CASE("An error's notice shows the same self only once", "[sessions]") {
  ScratchFolder suite;
  suite.write("main.lua", R"(local App = require("midp").MIDlet:extend()
    function App:share(lives) return lives + nil end
    function App:startApp() self:share(3) end
    return App)");
  BareManager bare(suite.path().string());
  bare.pass();
  const std::vector<CallSummary> calls = bare.manager.notice().value_or(Notice()).calls;
  REQUIRE(calls.size() == 2);
  CHECK(calls[0].locals.size() == 2);
  CHECK(calls[1].locals.empty());
}

TEST_CASE("Leaving a MIDlet of several returns to their chooser", "[sessions]") {
  ScratchFolder suite;
  suite.write("two.jad", "MIDlet-Name: Two\nMIDlet-1: First, , game\nMIDlet-2: Second, , game\n");
  suite.write("game.lua", quittingSuite());
  BareManager bare(suite.path());
  REQUIRE(bare.manager.state() == State::choosing);
  bare.tap(Key::down);
  bare.tap(Key::fire);
  CHECK(bare.title() == "Second");
  bare.tap(Key::fire);
  REQUIRE(bare.manager.state() == State::choosing);
  bare.tap(Key::soft2);
  CHECK(bare.manager.isFinished());
}

TEST_CASE("A MIDlet that was named on the command line closes the window as it ends",
          "[sessions]") {
  ScratchFolder suite;
  BareManager bare(suite.write("game.lua", quittingSuite()));
  bare.tap(Key::fire);
  CHECK(bare.manager.isFinished());
}

TEST_CASE("Opening what is no suite leaves the game running", "[sessions]") {
  ScratchFolder suite;
  BareManager bare(suite.write("game.lua", quittingSuite()));
  bare.open(suite.write("notes.jar", "words"));
  REQUIRE(bare.manager.notice());
  CHECK_THAT(bare.manager.notice()->message, ContainsSubstring("notes.jar"));
  CHECK(bare.starts == 1);
  CHECK(bare.manager.session()->phone().state() == MidletState::active);

  bare.open(suite.write("other.lua", quittingSuite()));
  CHECK(bare.title() == "other");
  CHECK_FALSE(bare.manager.notice());
  CHECK(bare.manager.end(EndReason::closed) == 0);
}

TEST_CASE("A restart waits for a slow destroyApp, which the next update calls", "[sessions]") {
  ScratchFolder suite;
  BareManager bare(suite.write("game.lua", quittingSuite(R"(
    function App:destroyApp()
      for _ = 1, 60000000 do end
      midp.RecordStore.openRecordStore("saved", true)
    end)")));
  bare.manager.restart();
  CHECK(bare.manager.state() == State::ending);
  CHECK_FALSE(bare.manager.isFinished());
  bare.manager.update();
  REQUIRE(bare.starts == 2);
  CHECK(bare.manager.session()->run().launch().savedStores().size() == 1);
}

TEST_CASE("The latest request takes the place of one that waits for destroyApp", "[sessions]") {
  ScratchFolder suite;
  BareManager bare(suite.write("game.lua", quittingSuite()));
  bare.manager.restart();
  bare.leave();
  CHECK(bare.manager.state() == State::browsing);
  CHECK(bare.starts == 1);
}

TEST_CASE("The manager begins before a Java project is compiled, and fails afterwards",
          "[sessions]") {
  ScratchFolder project;
  project.write("Game.java", "class Game { wrong }");
  const ScratchFolder cache;
  SDL_setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
  BareManager bare(project.path());
  CHECK(bare.manager.isCompiling());
  const auto compiled = [&] {
    bare.manager.update();
    return !bare.manager.isCompiling();
  };
  CHECK_THROWS_WITH(eventually(compiled), ContainsSubstring("Game.java:1:"));
}

TEST_CASE("Every reload starts from the same record stores", "[watch]") {
  const std::string source = quittingSuite(R"(
    local store = midp.RecordStore.openRecordStore("starts", true)
    assert(store:getNumRecords() == 0, "an earlier run's record is there")
    store:addRecord("x"))");
  ScratchFolder suite;
  BareManager bare(suite.write("game.lua", source), true);
  const Time before = bare.manager.session()->phone().now();
  suite.write("game.lua", source);
  REQUIRE(eventually([&] {
    bare.manager.update();
    return bare.starts == 2;
  }));
  bare.manager.session()->catchUp(std::chrono::seconds(10));
  CHECK(bare.manager.session()->phone().now() == before);
  CHECK_FALSE(bare.manager.notice());
}

TEST_CASE("A file that is dropped on the window runs", "[sessions]") {
  ScratchFolder folder;
  const auto dropped = folder.write("dropped.lua", quittingSuite(R"(
    function App:startApp()
      midp.RecordStore.openRecordStore("ran", true)
      self:notifyDestroyed()
    end)"));
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_InitSubSystem(SDL_INIT_EVENTS);
  SDL_Event drop{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(dropped.c_str())}};
  SDL_PushEvent(&drop);
  LaunchRequest request{.suite = folder.write("first.lua", quittingSuite()),
                        .dataDir = folder.path() / "data"};
  CHECK(play({.run = {.launch = request, .duration = std::chrono::seconds(5)}}) == 0);
  SDL_Quit();

  request.suite = dropped;
  CHECK(Launch(request).savedStores().size() == 1);
}

TEST_CASE("What is set in the library is saved for all suites", "[sessions]") {
  BareManager bare("");
  UserSettings quiet;
  quiet.volume = 10;
  bare.manager.saveSettings({}, quiet);
  const auto volume = [&] { return bare.manager.launch()->settings.volume; };
  bare.open(bare.folder.write("game.lua", quittingSuite()));
  REQUIRE(bare.title() == "game");
  CHECK(volume() == 10);

  // A suite's own setting wins, and stays its own.
  bare.manager.saveSettings(quiet, {});
  bare.open(bare.folder.path() / "game.lua");
  CHECK(volume() == UserSettings().volume);
  bare.leave();
  CHECK(volume() == 10);
}

TEST_CASE("A suite that has failed on one phone can be given another", "[sessions]") {
  ScratchFolder suite;
  const auto file = suite.write("fussy.lua", quittingSuite(R"(
    function App:init() midp.MIDlet.init(self) assert(Screen.new():getWidth() == 128) end)"));
  BareManager bare(file);
  bare.pass();
  REQUIRE(bare.manager.session() == nullptr);
  REQUIRE(bare.manager.launch() != nullptr);
  UserSettings smaller = bare.manager.launch()->settings;
  smaller.screen = {128, 128};
  bare.manager.saveSettings(bare.manager.launch()->settings, smaller);
  bare.manager.restart();
  bare.pass();
  REQUIRE(bare.manager.session() != nullptr);
  CHECK_FALSE(bare.manager.notice());
  CHECK(Launch({.suite = file, .dataDir = bare.folder.path() / "data"}).settings.screen ==
        smaller.screen);
}

TEST_CASE("A JAR that is playing can be added to the library, once", "[sessions]") {
  ScratchFolder suite;
  suite.write("game/game.jad", "MIDlet-Name: Zed\nMIDlet-1: Zed, , main\n");
  suite.write("game/main.lua", quittingSuite());
  CHECK_FALSE(BareManager(suite.path() / "game").manager.canInstall());

  BareManager bare(suite.write("zed.jar", packSuite(readSuite(suite.path() / "game"))));
  CHECK(bare.manager.install());
  CHECK_FALSE(bare.manager.canInstall());
  bare.leave();
  bare.open("Zed");
  CHECK(bare.title() == "Zed");
}

TEST_CASE("The library outlasts what cannot start, a chooser and a game", "[sessions]") {
  BareManager bare("");
  bare.open(bare.folder.write("notes.jar", "words"));
  CHECK(bare.manager.state() == State::browsing);
  CHECK(bare.manager.canDismissNotice());

  bare.folder.write("two/two.jad", "MIDlet-Name: Two\nMIDlet-1: A, , game\nMIDlet-2: B, , game\n");
  bare.folder.write("two/game.lua", quittingSuite());
  bare.open(bare.folder.path() / "two");
  bare.pass();
  for (const Key key : {Key::fire, Key::fire, Key::soft2}) bare.tap(key);
  CHECK(bare.manager.state() == State::browsing);
  CHECK(bare.manager.end(EndReason::closed) == 0);
}

TEST_CASE("A full disk is shown, and the game goes on", "[sessions]") {
  ScratchFolder suite;
  BareManager bare(suite.write("game.lua", quittingSuite()));
  bare.manager.session()->phone().machine().journal.tell(&Observer::foundDiskFull);
  CHECK(bare.manager.notice().value().heading == "The disk is full");
  CHECK(bare.manager.canDismissNotice());
  bare.manager.dismissNotice();
  CHECK_FALSE(bare.manager.notice());
  CHECK(bare.title() == "game");
}

}  // namespace candybar::window
