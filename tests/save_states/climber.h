// One small game in both languages, and someone who plays it with no window.
#pragma once

#include <random>

#include "base/files.h"
#include "player/session.h"
#include "rms/exported_saves.h"
#include "rms/record_database.h"
#include "suite/suite_files.h"
#include "support/catch.h"
#include "support/process.h"

namespace candybar {

inline std::filesystem::path stateFixtures() {
  return sourceFolder() / "tests/save_states/format1";
}

// As format1/climber/Climber.java, but it reads level2.txt at the start.
constexpr std::string_view luaClimber = R"(
local midp = require "midp"
local App, Screen = midp.MIDlet:extend(), midp.GameCanvas:extend()
local x, level, color, sky = 30, 0, 0, 0
function Screen:keyPressed(code)
  if self:getGameAction(code) ~= self.FIRE then return end
  local store = midp.RecordStore.openRecordStore("levels", true)
  level = store:addRecord(string.char(x % 256))
  store:closeRecordStore()
end
function Screen:paint(g)
  g:setColor(sky)
  g:fillRect(0, 0, 96, 96)
  g:setColor(color)
  g:fillRect(x, 60 - level, 8, 8)
end
function App:startApp()
  local screen = Screen.new(false)
  sky = require "sky"
  midp.Display.getDisplay(self):setCurrent(screen)
  midp.Thread.new(function()
    while true do
      local keys = screen:getKeyStates()
      if keys & screen.LEFT_PRESSED ~= 0 then x = x - 1 end
      if keys & screen.RIGHT_PRESSED ~= 0 then x = x + 1 end
      color = math.random(0xFFFFFF)
      screen:repaint()
      midp.Thread.sleep(40)
    end
  end):start()
end
return App
)";

// A folder with the game, and a data folder.
struct ClimberHome : ScratchFolder {
  explicit ClimberHome(bool isJava = true) {
    write("climber.jar", readFile(stateFixtures() / "climber.jar"));
    write("lua/main.lua", luaClimber);
    write("lua/sky.lua", "return 0x000080");
    write("lua/climber.jad", "MIDlet-Name: Lua Climber\nCandybar-Screen: 96x96");
    suite = (path() / (isJava ? "climber.jar" : "lua")).string();
  }

  RunOptions options() const {
    return {.launch = {.suite = suite, .interactive = true, .dataDir = path() / "data"},
            .mayGoBack = true};
  }

  ProcessResult run(std::vector<std::string> words) const {
    words.insert(words.begin(), {"run", suite, "--headless"});
    return runCandybar(words, path());
  }

  // What a run that must succeed writes for --stats.
  std::string statsOf(std::vector<std::string> words) const {
    words.insert(words.end(), {"--stats", "stats.json"});
    const ProcessResult result = run(words);
    INFO(result.err);
    REQUIRE(result.status == 0);
    return read("stats.json");
  }

  std::string read(const std::string& file) const { return readFile(path() / file); }

  Launch launch() const { return Launch(options().launch); }
  StateFolder states() const { return {*launch().data, launch().suite.id}; }
  int savedLevel() const { return levelIn(launch().savedStores()); }

  // The level in each file of displaced saves whose name starts so.
  std::vector<int> displacedLevels(std::string_view start) const {
    std::vector<int> levels;
    for (const std::filesystem::path& file : entriesOf(states().path())) {
      if (!file.filename().string().starts_with(start)) continue;
      levels.push_back(levelIn(readExportedSaves(file).stores));
    }
    std::ranges::sort(levels);
    return levels;
  }

  static int levelIn(const StoreSnapshot& stores) {
    for (const StoreCopy& store : stores) {
      if (store.facts.name == "levels") return static_cast<int>(store.records.size());
    }
    return 0;
  }

  std::string suite;
};

class ClimberPlayer : private Observer {
public:
  explicit ClimberPlayer(RunOptions options, Timeline past = {})
      : session(std::move(options), std::nullopt, *this, std::move(past)) {}

  SaveStates& states() { return *session.states(); }
  Time now() { return session.phone().now(); }
  std::uint64_t screen() { return session.phone().screen().hash(); }

  void pass(Time time, Time stride = Milliseconds(50)) {
    for (const Time end = now() + time; now() < end && !session.endReason();) {
      session.advanceTo(std::min(now() + stride, end));
      if (session.states() != nullptr) states().work(WallTime::max());
    }
  }

  void tap(Key key) {
    session.send({.verb = Verb::press, .key = key});
    pass(Milliseconds(50));
    session.send({.verb = Verb::release, .key = key});
    pass(Milliseconds(50));
  }

  void climb(int levels) {
    for (int i = 0; i < levels; ++i) tap(Key::fire);
  }

  void rewind(Time time) {
    states().beginRewind();
    states().rewindBy(time);
    states().endRewind();
    arrive();
  }

  // Gives what the user is told.
  std::string load(Slot slot) {
    states().load(slot);
    return arrive();
  }

  std::string arrive() {
    states().work(WallTime::max());
    REQUIRE(states().mode() == SaveStates::Mode::playing);
    return states().takeReport().value_or(SaveStates::Report()).text;
  }

  Session session;
};

}  // namespace candybar
