#include "save_states/climber.h"

namespace candybar {

TEST_CASE("A load keeps the saves that it displaces, and can be undone", "[states]") {
  const ClimberHome home(GENERATE(false, true));
  ClimberPlayer player(home.options());
  CHECK(player.load(Slot::quick) == "There is no quick save yet");
  player.climb(1);
  player.states().save(Slot::quick);
  const std::uint64_t atSave = player.screen();
  player.climb(4);
  const std::uint64_t atLoad = player.screen();

  CHECK(player.load(Slot::quick) == "Loaded");
  CHECK(player.screen() == atSave);
  CHECK(home.savedLevel() == 1);
  CHECK(home.displacedLevels("replaced") == std::vector{5});

  player.climb(1);
  CHECK(home.savedLevel() == 2);
  player.states().undoLoad();
  CHECK(player.arrive() == "The load is undone");
  CHECK(player.screen() == atLoad);
  CHECK(home.savedLevel() == 5);
  player.load(Slot::quick);
  CHECK(home.displacedLevels("replaced") == std::vector{2, 5});
}

TEST_CASE("Looking through states keeps the play from before them all", "[states]") {
  const ClimberHome home(GENERATE(false, true));
  ClimberPlayer player(home.options());
  player.climb(1);
  player.states().save(Slot::one);
  player.climb(6);
  for (int look = 0; look < 4; ++look) {
    player.load(Slot::one);
    player.climb(1);
  }
  CHECK(player.load(Slot::beforeEarlierLoad) == "Loaded");
  CHECK(home.savedLevel() == 7);
}

TEST_CASE("A Lua quick save outlasts a restart", "[states]") {
  const ClimberHome home(false);
  RunOptions options = home.options();
  options.keptStates = std::make_shared<KeptStates>();
  std::uint64_t atSave = 0;
  {
    ClimberPlayer player(options);
    player.climb(2);
    player.states().save(Slot::quick);
    atSave = player.screen();
  }
  ClimberPlayer restarted(options);
  restarted.climb(1);
  CHECK(restarted.load(Slot::quick) == "Loaded");
  CHECK(restarted.screen() == atSave);
  CHECK(home.savedLevel() == 2);
}

TEST_CASE("A phone that has been replaced writes nothing as its threads unwind", "[states]") {
  ClimberHome home(false);
  home.write("lua/sky.lua", R"(
    local midp = require "midp"
    local function save() midp.RecordStore.openRecordStore("levels", true):addRecord("") end
    midp.Thread.new(function()
      local guard <close> = setmetatable({}, { __close = save })
      pcall(midp.Thread.sleep, 1000000)
      save()
    end):start()
    return 0)");
  ClimberPlayer player(home.options());
  player.climb(1);
  player.pass(Milliseconds(500));
  player.rewind(Milliseconds(200));
  CHECK(home.savedLevel() == 1);
}

TEST_CASE("Rewinds keep their latest displaced saves, and push out none of a load", "[states]") {
  const ClimberHome home(false);
  ClimberPlayer player(home.options());
  player.pass(Milliseconds(200));
  player.states().save(Slot::quick);
  player.climb(50);
  player.load(Slot::quick);
  for (int round = 0; round < 25; ++round) {
    player.climb(2);
    player.rewind(Milliseconds(100));
  }
  CHECK(home.displacedLevels("replaced") == std::vector{50});
  const std::vector<int> rewound = home.displacedLevels("rewound");
  REQUIRE(rewound.size() == StateFolder::briefRollbacksKept);
  CHECK(rewound.back() == 26);
}

TEST_CASE("After a refused load the game goes on, with its saves", "[states]") {
  const ClimberHome home;
  ClimberPlayer player(home.options());
  player.climb(1);
  player.states().save(Slot::two);
  player.climb(1);
  const std::filesystem::path file = home.states().fileOf(Slot::two);
  writeFile(file, readFile(file).substr(0, 500));
  CHECK(player.states().slotViews()[2].content == SlotView::Content::damage);
  CHECK_THAT(player.load(Slot::two), ContainsSubstring("Slot 2: this state is damaged"));
  player.climb(1);
  CHECK(home.savedLevel() == 3);
  CHECK_FALSE(home.states().has(Slot::beforeLoad));
}

TEST_CASE("A load that cannot keep the saves does not replace them", "[states]") {
  const ClimberHome home(false);
  ClimberPlayer player(home.options());
  player.climb(1);
  player.states().save(Slot::quick);
  player.climb(1);
  writeFile(home.path() / "data/states", "in the way of the folder");
  CHECK_THAT(player.load(Slot::quick), ContainsSubstring("states"));
  player.climb(1);
  CHECK(home.savedLevel() == 3);
}

TEST_CASE("A closed game is resumed from before destroyApp, until its saves change", "[states]") {
  const ClimberHome home;
  const auto isOffered = [&] { return home.states().resumable(home.launch().suite).has_value(); };
  RunOptions resuming = home.options();
  resuming.resumes = true;
  std::uint64_t atClosing = 0;
  {
    ClimberPlayer player(home.options());
    player.climb(2);
    atClosing = player.screen();
    CHECK_FALSE(isOffered());
    player.session.finish(EndReason::closed);
  }
  CHECK(home.launch().savedStores().size() == 2);
  REQUIRE(isOffered());
  {
    // This run crashes, as far as the data folder can tell.
    ClimberPlayer player(resuming);
    CHECK(player.screen() == atClosing);
    CHECK(home.launch().savedStores().size() == 1);
    CHECK(isOffered());
    player.climb(1);
  }
  CHECK_FALSE(isOffered());
  CHECK_THROWS_WITH(ClimberPlayer(resuming), ContainsSubstring("cannot resume"));
  CHECK(home.savedLevel() == 3);
  CHECK(home.states().has(Slot::closed));
}

TEST_CASE("Starting afresh keeps the state of a long play, and finishing it ends the offer",
          "[states]") {
  const ClimberHome home;
  const auto play = [&](Time time) {
    ClimberPlayer player(home.options());
    player.pass(time, Milliseconds(500));
    player.session.finish(EndReason::closed);
  };
  play(std::chrono::seconds(70));
  play(std::chrono::seconds(1));
  play(std::chrono::seconds(2));
  CHECK(home.states().summaryOf(Slot::closedEarlier)->played >= std::chrono::seconds(70));

  RunOptions resuming = home.options();
  resuming.resumes = true;
  ClimberPlayer player(resuming);
  CHECK(player.now() >= std::chrono::seconds(2));
  player.tap(Key::down);
  player.session.finish(EndReason::destroyed);
  CHECK_FALSE(home.states().has(Slot::closed));
  CHECK(home.states().summaryOf(Slot::closedEarlier)->played >= std::chrono::seconds(70));
}

TEST_CASE("A run on a copy of the saves writes no states", "[states]") {
  const ClimberHome home;
  RunOptions options = home.options();
  options.stores.emplace();
  ClimberPlayer player(options);
  player.climb(1);
  player.states().save(Slot::quick);
  player.climb(1);
  CHECK(player.load(Slot::quick) == "Loaded");
  player.session.finish(EndReason::closed);
  CHECK_FALSE(isPresent(home.states().path()));
  CHECK(home.savedLevel() == 0);
}

}  // namespace candybar
