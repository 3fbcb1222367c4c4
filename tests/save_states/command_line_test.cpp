#include <fmt/core.h>

#include "save_states/climber.h"
#include "suite/joined_resources.h"
#include "suite/pack.h"
#include "support/words.h"

namespace candybar {
namespace {

// Many events share a millisecond, or are a millisecond apart, so that a state falls among them.
std::string crowdedScript(std::mt19937& random) {
  constexpr const char* keys[] = {"LEFT", "RIGHT", "FIRE"};
  std::string script;
  for (int time = 100; time < 3000; time += 100) {
    for (int i = 0; i < 4; ++i) {
      const auto offset = random() % 3;
      const char* verb = random() % 2 == 0 ? "press" : "release";
      script += fmt::format("{} {} {}\n", time + offset, verb, keys[random() % 3]);
    }
  }
  return script;
}

void repack(const ClimberHome& home, const std::string& file, const std::string& name,
            const std::string& level) {
  Suite suite = readSuite(home.suite);
  std::map<std::string, std::string> files;
  for (const std::string& path : suite.resources->list()) {
    files[path] = *suite.resources->read(path);
  }
  files["/level2.txt"] = level;
  const auto resources = std::make_shared<JoinedResources>();
  resources->add(std::move(files));
  suite.resources = resources;
  suite.properties["MIDlet-Name"] = name;
  writeFile(home.path() / file, packSuite(suite));
}

}  // namespace

TEST_CASE("A run that is saved and loaded on the way gives the figures of one run", "[states]") {
  ClimberHome home;
  std::mt19937 random(19);
  home.write("keys.txt", crowdedScript(random));
  const Words game = Words{"--input", "keys.txt"} +
                     GENERATE(Words{"--seed", "7"}, Words{"--property", "In-Initialiser=yes"});
  const std::string whole = home.statsOf(game + Words{"--duration", "3200"});

  const Words input{"--input", "keys.txt"};
  const Words onwards = input + Words{"--load-state", "s", "--save-state", "s"};
  home.statsOf(game + Words{"--duration", "0", "--save-state", "s"});
  for (const char* time : {"500", "501", "1001", "1502", "1502"}) {
    home.statsOf(onwards + Words{"--duration", time});
  }
  home.statsOf(onwards + Words{"--frames", "50"});
  CHECK(home.statsOf(input + Words{"--load-state", "s", "--duration", "3200"}) == whole);
}

TEST_CASE("A state comes before destroyApp, and equal runs write equal ones", "[states]") {
  ClimberHome home;
  home.write("keys.txt", "100 tap FIRE\n2000 expect active");
  for (const char* file : {"a", "b"}) {
    home.statsOf({"--input", "keys.txt", "--duration", "500", "--save-state", file});
  }
  CHECK(home.read("a") == home.read("b"));
  home.write("later.txt", "100 tap FIRE\n499 tap FIRE\n500 tap FIRE");
  CHECK(home.run({"--load-state", "a", "--input", "later.txt", "--duration", "900"}).out ==
        "destroyed at level 2\n");

  const ProcessResult late = home.run({"--load-state", "a", "--duration", "100"});
  CHECK(late.status == 0);
  CHECK_THAT(late.err, ContainsSubstring("--duration counts from the original start"));
}

TEST_CASE("A recording that starts from a state replays by itself", "[states]") {
  ClimberHome home;
  home.write("keys.txt", "100 tap FIRE\n450 press LEFT\n800 tap FIRE\n900 release LEFT");
  const Words input{"--input", "keys.txt"};
  home.statsOf(input + Words{"--duration", "500", "--save-state", "s"});
  home.statsOf(input + Words{"--load-state", "s", "--duration", "1200", "--record", "r",
                             "--screenshot", "recorded.png"});
  std::filesystem::remove(home.path() / "s");
  CHECK_THAT(home.statsOf({"--input", "r", "--screenshot", "replayed.png"}),
             ContainsSubstring("replayed"));
  CHECK(home.read("recorded.png") == home.read("replayed.png"));

  std::string changed = home.read("r");
  changed.replace(changed.find("800 press FIRE"), 14, "800 press STAR");
  home.write("r", changed);
  CHECK_THAT(home.run({"--input", "r"}).err, ContainsSubstring("diverges"));
}

TEST_CASE("A state of another game or build is refused by name", "[states]") {
  ClimberHome home;
  home.statsOf({"--duration", "300", "--save-state", "s"});
  repack(home, "moved.jar", "Climber", "a\n");
  repack(home, "other.jar", "Diver", "a\n");
  repack(home, "update.jar", "Climber", "b\n");
  const auto load = [&](const char* jar) {
    return runCandybar({"run", jar, "--headless", "--load-state", "s", "--duration", "400"},
                       home.path());
  };
  CHECK(load("moved.jar").status == 0);
  CHECK(load("other.jar").status == 1);
  CHECK(load("other.jar").err == "s: this is a state of Climber 1.0, not of Diver 1.0\n");
  CHECK_THAT(load("update.jar").err,
             ContainsSubstring("another build of Climber 1.0") && ContainsSubstring("climber.jar"));
}

TEST_CASE("Lua is told that it has no state files before it runs", "[states]") {
  const ClimberHome home(false);
  const ProcessResult result =
      home.run({GENERATE("--save-state", "--load-state"), "s", "--duration", "100"});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, ContainsSubstring("is a Lua MIDlet") && ContainsSubstring("--record"));
  CHECK_FALSE(isPresent(home.path() / "s"));
}

TEST_CASE("--save-state replaces only a state, and not with one that has ended", "[states]") {
  ClimberHome home;
  home.write("notes.txt", "mine");
  CHECK(home.run({"--duration", "100", "--save-state", "notes.txt"}).status == 1);
  CHECK(home.read("notes.txt") == "mine");

  home.write("end.txt", "200 tap DOWN");
  home.statsOf({"--duration", "100", "--save-state", "s"});
  const std::string good = home.read("s");
  CHECK(home.run({"--input", "end.txt", "--save-state", "s"}).status == 1);
  CHECK(home.read("s") == good);
  const std::string ended = home.statsOf({"--input", "end.txt", "--save-state", "ended"});
  CHECK(home.statsOf({"--load-state", "ended"}) == ended);
}

TEST_CASE("--load-state keeps the saves that it replaces, and purging deletes them", "[states]") {
  ClimberHome home;
  home.write("keys.txt", "100 tap FIRE\n600 tap FIRE\n700 tap FIRE");
  const Words data{"--data-dir", "data"};
  REQUIRE(runCandybar(Words{"install", "climber.jar"} + data, home.path()).status == 0);
  home.statsOf({"--input", "keys.txt", "--duration", "500", "--save-state", "s"});
  home.statsOf(data + Words{"--input", "keys.txt", "--duration", "900"});
  home.statsOf({"--load-state", "s", "--duration", "600"});
  CHECK(home.savedLevel() == 3);

  const ProcessResult result = home.run(data + Words{"--load-state", "s", "--duration", "600"});
  CHECK(home.savedLevel() == 1);
  REQUIRE(home.displacedLevels("replaced") == std::vector{3});
  const std::filesystem::path folder = home.states().path();
  const std::filesystem::path kept = entriesOf(folder).front();
  CHECK_THAT(result.err, ContainsSubstring(kept.filename().string()));
  runCandybar(Words{"saves", "import", "Climber", kept.string()} + data, home.path());
  CHECK(home.savedLevel() == 3);

  runCandybar(Words{"remove", "Climber"} + data, home.path());
  CHECK(isPresent(kept));
  runCandybar(Words{"remove", "Climber", "--purge"} + data, home.path());
  CHECK_FALSE(isPresent(folder));
}

TEST_CASE("A test script saves and loads, in memory and as a file", "[states]") {
  ClimberHome home;
  home.write("states_test.lua", R"(
    it("goes on as if it had never stopped", function()
      local phone = launch("climber.jar", { seed = 5 })
      phone:tap("FIRE")
      local state, time = phone:saveState("first.state"), phone:time()
      local function playOn(which)
        which:tap("FIRE")
        which:advance(500)
        return { which:screenHash(), which:frames(), #which:records("levels") }
      end
      local later = playOn(phone)
      phone:loadState(state)
      assert.are.equal(time, phone:time())
      assert.are.same(later, playOn(phone))

      local other = launch("climber.jar")
      assert.has_error(function() other:loadState(state:sub(1, -2)) end)
      other:loadState("first.state")
      assert.are.same(later, playOn(other))
    end)
    it("has none for Lua", function()
      local _, message = pcall(function() return launch("lua"):saveState() end)
      assert(message:find("is a Lua MIDlet"))
    end))");
  const ProcessResult result = runCandybar({"test", "states_test.lua"}, home.path());
  INFO(result.out << result.err);
  CHECK(result.status == 0);
  CHECK(home.run({"--load-state", "first.state", "--duration", "900"}).out ==
        "destroyed at level 1\n");
}

}  // namespace candybar
