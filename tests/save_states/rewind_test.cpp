#include "player/states/checkpoints.h"
#include "save_states/climber.h"

namespace candybar {

using namespace std::chrono_literals;

TEST_CASE("Rewinding shows the earlier pictures, and play goes on from the last", "[states]") {
  const ClimberHome home(GENERATE(false, true));
  ClimberPlayer player(home.options());
  std::map<Time, std::vector<Argb>> pictures;
  player.session.send({.verb = Verb::press, .key = Key::left});
  while (player.now() < 3s) {
    player.pass(50ms);
    const auto pixels = player.session.phone().screen().pixels();
    pictures[player.now()].assign(pixels.begin(), pixels.end());
  }
  const Time end = player.now();
  SaveStates& states = player.states();
  states.beginRewind();
  for (int step = 0; step < 20; ++step) {
    states.rewindBy(100ms);
    CHECK(states.takePicture()->pixels == pictures.at(end - states.rewound()));
  }
  const Time reached = end - states.rewound();
  CHECK(reached <= end - 2s);
  CHECK(reached > 500ms);
  states.endRewind();
  CHECK(player.arrive().empty());
  CHECK(player.now() == reached);
  player.pass(500ms);
  CHECK(std::ranges::equal(player.session.phone().screen().pixels(), pictures.at(player.now())));
}

TEST_CASE("Rewinding reaches a minute back, again and again, after a long play", "[states]") {
  const ClimberHome home(GENERATE(false, true));
  ClimberPlayer player(home.options());
  player.pass(100s, 500ms);
  for (int round = 0; round < 3; ++round) {
    const Time before = player.now();
    player.states().beginRewind();
    player.states().rewindBy(2s);
    player.states().endRewind();
    CHECK(player.states().replayLeft() < 70s);
    player.arrive();
    CHECK(player.now() <= before - 2s);
  }
  player.states().beginRewind();
  player.states().rewindBy(1h);
  CHECK(player.states().isAtOldest());
  player.states().endRewind();
  player.arrive();
  CHECK((player.now() > 30s && player.now() < 40s));
}

TEST_CASE("A recording with rewinds and loads replays as the play that was kept", "[states]") {
  const ClimberHome home(GENERATE(false, true));
  std::mt19937 random(GENERATE(1, 2, 3));
  RunOptions options = home.options();
  options.record = home.path() / "r.txt";
  options.screenshot = home.path() / "played.png";
  ClimberPlayer player(options);
  for (int step = 0; step < 120; ++step) {
    constexpr Key keys[] = {Key::left, Key::right, Key::fire};
    const auto slot = static_cast<Slot>(random() % 2);
    const Verb verb = random() % 2 == 0 ? Verb::press : Verb::release;
    switch (random() % 12) {
      case 0: player.rewind(Milliseconds(random() % 900)); break;
      case 1: player.states().save(slot); break;
      case 2: player.load(random() % 3 == 0 ? Slot::beforeLoad : slot); break;
      default: player.session.send({.verb = verb, .key = keys[random() % 3]});
    }
    if (random() % 4 != 0) player.pass(Time(random() % 400'000), Time(1000 + random() % 90'000));
  }
  const int level = home.savedLevel();
  REQUIRE(player.session.finish(EndReason::closed) == 0);

  CHECK(home.read("r.txt").starts_with("recording 1\n"));
  const std::string stats =
      home.statsOf({"--input", "r.txt", "--screenshot", "replayed.png", "--record", "again.txt"});
  CHECK_THAT(stats, ContainsSubstring("replayed"));
  CHECK(home.read("played.png") == home.read("replayed.png"));
  const auto fires = [](const InputEvent& event) { return event.key == Key::fire; };
  CHECK(std::ranges::count_if(parseInputScript(home.read("r.txt"), "r").events, fires) >= level);
}

TEST_CASE("A recording that loads a state of an earlier run starts there", "[states]") {
  const ClimberHome home;
  {
    ClimberPlayer earlier(home.options());
    earlier.climb(2);
    earlier.states().save(Slot::one);
  }
  RunOptions options = home.options();
  options.record = home.path() / "r.txt";
  ClimberPlayer player(options);
  player.climb(4);
  CHECK(player.load(Slot::one) == "Loaded");
  player.climb(3);
  player.rewind(50ms);
  player.pass(200ms);
  const int level = home.savedLevel();
  player.session.finish(EndReason::closed);
  const ProcessResult replay = home.run({"--input", "r.txt"});
  CHECK(replay.status == 0);
  CHECK(replay.out == "destroyed at level " + std::to_string(level) + "\n");
}

TEST_CASE("After a load the phone has the keys down that the user has", "[states]") {
  const ClimberHome home(GENERATE(false, true));
  ClimberPlayer player(home.options());
  player.session.send({.verb = Verb::press, .key = Key::left});
  player.pass(200ms);
  player.states().save(Slot::quick);
  player.session.send({.verb = Verb::release, .key = Key::left});
  player.session.send({.verb = Verb::press, .key = Key::right});
  player.pass(200ms);
  player.load(Slot::quick);
  player.pass(800ms);
  // The square began at 30, and went 5 to the left before the save.
  const Image& screen = player.session.phone().screen();
  CHECK(screen.row(62)[47] != screen.row(0)[0]);
}

TEST_CASE("A rewind puts an input script back too", "[states]") {
  ClimberHome home(GENERATE(false, true));
  RunOptions options = home.options();
  options.input = home.write("keys.txt", "300 tap FIRE\n800 tap FIRE\n1500 tap FIRE");
  ClimberPlayer player(options);
  player.pass(1s);
  player.rewind(500ms);
  CHECK(home.savedLevel() == 1);
  player.pass(2s);
  CHECK(home.savedLevel() == 3);
}

TEST_CASE("A Lua replay that an edit has changed is refused, and the game goes on", "[states]") {
  ClimberHome home(false);
  ClimberPlayer player(home.options());
  player.pass(1s);
  player.climb(1);
  home.write("lua/sky.lua", "return 0x008000");
  const Time before = player.now();
  player.states().beginRewind();
  player.states().rewindBy(500ms);
  player.states().endRewind();
  CHECK_THAT(player.arrive(), ContainsSubstring("files been changed"));
  CHECK(player.now() == before);
  player.climb(1);
  CHECK(home.savedLevel() == 2);
}

TEST_CASE("A reload starts at the last keyframe before a changed file was read", "[states]") {
  ClimberHome home;
  const Suite jar = readSuite(home.suite);
  for (const std::string& path : jar.resources->list()) {
    home.write("game" + path, *jar.resources->read(path));
  }
  home.suite = (home.path() / "game").string();
  RunOptions options = home.options();
  options.stores.emplace();
  options.launch.settings = {{"seed", "1"}, {"date", "2007-06-29"}};

  Timeline timeline{.checkpoints = std::make_shared<Checkpoints>(0ms)};
  {
    ClimberPlayer first(options, timeline);
    first.climb(1);
    first.pass(1s);
    first.climb(2);
    first.pass(1s);
    timeline = first.session.timeline();
  }
  // Gives the time that the replay began at.
  const auto reload = [&] {
    ClimberPlayer shortened(options, timeline);
    ClimberPlayer whole(options, {timeline.events, timeline.end});
    const Time start = shortened.now();
    for (ClimberPlayer* player : {&shortened, &whole}) {
      while (player->session.isCatchingUp()) player->session.catchUp(1s);
    }
    CHECK(shortened.screen() == whole.screen());
    return start;
  };
  home.write("game/unused.txt", "");
  CHECK(reload() > 2s);
  home.write("game/level2.txt", "z");
  const Time start = reload();
  CHECK((start > 1s && start < 1200ms));
  options.launch.settings["seed"] = "2";
  CHECK(reload() == 0s);
}

}  // namespace candybar
