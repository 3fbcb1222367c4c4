#include <fmt/core.h>
#include <xxhash.h>

#include "player/states/capture.h"
#include "player/states/compression.h"
#include "save_states/climber.h"

namespace candybar {
namespace {

// One that replays from power-on.
State plainState() {
  return {
      .summary = {.suite = {.title = "Sea \"Battle\" #2", .file = "海.jar", .code = 7, .data = 9},
                  .savedAt = 1'183'140'000'123,
                  .played = Time(2'000'017),
                  .picture = {{2, 1}, {0xFF102030, 0xFFFFFFFF}},
                  .saves = {1, ~std::uint64_t{0}}},
      .setup = {.emulation = 1, .fonts = "any", .settings = {{"seed", "3"}}},
      .events = {{.time = Milliseconds(5), .verb = Verb::type, .text = "a\n\nb"}},
      .script = {Milliseconds(2000), 2}};
}

std::string withChecksum(std::string bytes) {
  bytes.resize(bytes.size() - 16);
  return bytes + fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::string edited(std::string bytes, std::string_view from, std::string_view to) {
  REQUIRE(bytes.find(from) != std::string::npos);
  return withChecksum(bytes.replace(bytes.find(from), from.size(), to));
}

// The input is the last part of a state with no keyframe.
std::string withInput(const std::string& packed) {
  std::string bytes = formatState(plainState(), "s");
  const std::size_t line = bytes.find("part input ");
  const std::size_t end = bytes.find("\n\n");
  const std::size_t old = std::stoul(bytes.substr(line + 11));
  bytes.replace(bytes.size() - 16 - old, old, packed);
  return withChecksum(bytes.replace(line, end - line, fmt::format("part input {}", packed.size())));
}

void checkRefusal(const std::string& bytes, const std::string& reason) {
  CHECK_THROWS_WITH(parseState(bytes, "s"), ContainsSubstring("s: ") && ContainsSubstring(reason));
}

}  // namespace

TEST_CASE("A state reads back as it was written", "[states]") {
  const State state = plainState();
  const std::string bytes = formatState(state, "s");
  const State again = parseState(bytes, "s");
  CHECK(again.summary.suite.title == state.summary.suite.title);
  CHECK(again.summary.picture.pixels == state.summary.picture.pixels);
  CHECK(again.summary.saves == state.summary.saves);
  CHECK(again.events == state.events);
  CHECK(again.script == state.script);
  CHECK(formatState(again, "s") == bytes);
}

TEST_CASE("A state that is cut or changed anywhere is refused", "[states]") {
  const std::string bytes = formatState(plainState(), "s");
  for (std::size_t place = 0; place < bytes.size(); ++place) {
    CHECK_THROWS_AS(parseState(bytes.substr(0, place), "s"), FileError);
    std::string changed = bytes;
    changed[place] ^= 1;
    CHECK_THROWS_AS(parseState(changed, "s"), FileError);
  }
  checkRefusal("PK\3\4", "is not a save state");
  checkRefusal(bytes + "\n", "cut short or changed");
  checkRefusal(edited(bytes, "state 1", "state 2"), "needs a newer Candybar");
}

TEST_CASE("Damage under a right checksum gives a state or a FileError", "[states]") {
  const std::string bytes = formatState(plainState(), "s");
  std::mt19937 random(19);
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string changed = bytes;
    const char byte = round % 2 == 0 ? static_cast<char>(random()) : "019 -\n\""[random() % 7];
    changed[random() % changed.size()] = byte;
    try {
      parseState(withChecksum(changed), "s");
    } catch (const FileError&) {
      ++refused;
    }
  }
  CHECK(refused > 1000);
}

TEST_CASE("A state cannot ask for a long replay, much memory or anything of the host", "[states]") {
  const std::string bytes = formatState(plainState(), "s");
  checkRefusal(edited(bytes, "time 2000017", "time 600000001"), "limit of 10 minutes");
  checkRefusal(edited(bytes, "time 2000017", "time 1"), "input after its end");
  checkRefusal(edited(bytes, "picture 2 1", "picture 60000 60000"), "a side");
  checkRefusal(withInput(compress("recording 1\n1 screenshot shot.png\n")), "a file to be written");
  checkRefusal(withInput(compress("recording 1\nset files saves\n")), "damaged");
  checkRefusal(withInput(compress("recording 1\nset network example.invalid\n")), "damaged");
  checkRefusal(withInput(compress("recording 1\nset keys fire:z\n")), "damaged");
  checkRefusal(withInput(compress("recording 2\nstate 00\n")), "another state inside");
  checkRefusal(withInput(compress(std::string(2'000'000, '\n'))), "too long");
  // A zstd frame that claims to hold a terabyte.
  checkRefusal(withInput(std::string("\x28\xB5\x2F\xFD\xE0\0\0\0\0\0\1\0\0\1\0\0", 16)),
               "too large");

  State endless = plainState();
  endless.summary.played = std::chrono::minutes(11);
  CHECK_THROWS_WITH(formatState(endless, "s"), ContainsSubstring("cannot save a state"));
}

// Made by `run climber.jar --headless --input keys.txt --duration 1000 --save-state FILE`, the
// second with `--property In-Initialiser=yes`.
TEST_CASE("The states and the recording from earlier releases go on", "[states]") {
  const ClimberHome home;
  const std::string keys = (stateFixtures() / "keys.txt").string();
  for (const char* name : {"keyframe.state", "replay.state"}) {
    const std::string file = (stateFixtures() / name).string();
    const State state = parseState(readFile(file), name);
    CHECK((state.keyframe != nullptr && state.events.empty()) == (name[0] == 'k'));
    CHECK(state.summary.suite.title == "Climber 1.0");
    CHECK(state.summary.picture.size == Size{96, 96});
    const ProcessResult result =
        home.run({"--load-state", file, "--input", keys, "--duration", "2000"});
    CHECK(result.status == 0);
    CHECK(result.out == "destroyed at level 3\n");
  }
  const ProcessResult replay = home.run({"--input", (stateFixtures() / "from-state.txt").string()});
  CHECK(replay.status == 0);
  CHECK(replay.out == "destroyed at level 3\n");
}

TEST_CASE("A state of another emulation version opens, and a broken keyframe does not",
          "[states]") {
  ClimberHome home;
  home.statsOf({"--duration", "300", "--save-state", "s"});
  State state = parseState(home.read("s"), "s");
  state.setup.emulation = emulationVersion + 1;
  state.setup.settings.erase("locale");
  home.write("s", formatState(state, "s"));
  CHECK_THAT(home.statsOf({"--load-state", "s", "--duration", "400"}), ContainsSubstring("400"));

  state.keyframe = std::make_shared<const Keyframe>(
      Keyframe{.packed = GENERATE(std::string("no zstd"), compress("no phone"))});
  home.write("s", formatState(state, "s"));
  const ProcessResult result = home.run({"--load-state", "s", "--duration", "400"});
  CHECK(result.status == 1);
  CHECK(result.err.starts_with("s: "));
}

}  // namespace candybar
