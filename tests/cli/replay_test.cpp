#include "cli/sample.h"
#include "support/catch.h"

namespace candybar {
namespace {

struct Recorded : Sample {
  explicit Recorded(const std::string& limit = "--duration", const std::string& amount = "2000") {
    folder.write("keys.txt",
                 "300 press LEFT\n700 release LEFT\n900 hide\n1000 show\n1100 tap LEFT");
    REQUIRE(run({"--input", "keys.txt", "--record", "play.txt", "--seed", "77", "--screen",
                 "128x128", limit, amount})
                .status == 0);
    original = stats();
  }

  nlohmann::json original;
};

TEST_CASE("A replay obeys its header, and ends with the same frames") {
  const Recorded recorded = GENERATE(false, true) ? Recorded("--frames", "40") : Recorded();
  const ProcessResult result =
      recorded.run({"--input", "play.txt", "--seed", "5", "--record", "again.txt"});
  CHECK(result.status == 0);
  CHECK(result.err.empty());
  CHECK(recorded.stats()["frames"] == recorded.original["frames"]);
  CHECK(recorded.stats()["frames_hash"] == recorded.original["frames_hash"]);
  CHECK(recorded.read("again.txt") == recorded.read("play.txt"));
}

TEST_CASE("A replay that diverges stops at the first frame that differs") {
  const Recorded recorded;
  const ProcessResult result = recorded.run({"--input", "play.txt", "--property", "Odd-Frame=17"});
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Catch::Matchers::StartsWith("play.txt:") &&
                             ContainsSubstring("diverges at frame 17:"));
  CHECK(recorded.stats()["frames"] == 17);
}

TEST_CASE("A replay in which a frame never comes diverges") {
  Recorded recorded;
  recorded.folder.write("app.lua", Sample::starting(""));
  CHECK_THAT(recorded.run({"--input", "play.txt"}).err,
             ContainsSubstring("diverges at frame 1: it never came"));
}

TEST_CASE("A recording that is cut short plays up to the cut") {
  Recorded recorded;
  const std::string whole = recorded.read("play.txt");
  std::size_t cut = 0;
  for (int frame = 0; frame < 21; ++frame) cut = whole.find(" frame ", cut + 1);
  recorded.folder.write("play.txt", whole.substr(0, cut + 12));
  CHECK(recorded.run({"--input", "play.txt"}).status == 0);
  CHECK(recorded.stats()["frames"] == 20);
}

TEST_CASE(
    "A recording of format 1 plays, and under another emulation its frames are not compared") {
  const Sample sample;
  const ProcessResult result =
      sample.run({"--input", sourceFolder() / "tests/cli/fixtures/recording-1.txt", "--trace"});
  CHECK(result.status == 0);
  CHECK_THAT(result.err, ContainsSubstring("frames are not compared") &&
                             ContainsSubstring("input    press LEFT"));
  CHECK(sample.stats()["emulated_ms"] == 200);
}

}  // namespace
}  // namespace candybar
