// The built program on hostile MIDlets, under caps on its memory and time.

#include "limits/capped.h"
#include "support/catch.h"

namespace candybar {
namespace {

#ifdef CANDYBAR_SANITIZE
constexpr const char* caps = "ulimit -t 120";  // AddressSanitizer maps terabytes.
#else
constexpr const char* caps = "ulimit -t 20 && ulimit -d 2097152";
#endif

// A case of the MIDlets, and a part of what it must print.
using Outcome = std::pair<std::string, std::string>;

std::string luaAbuse() {
  return sourceFolder() / "tests/limits/abuse-lua";
}

std::string javaAbuse() {
  static const ScratchFolder folder;
  const std::filesystem::path jar = folder.path() / "abuse.jar";
  if (!exists(jar)) {
    const ProcessResult packed =
        runCandybar({"pack", sourceFolder() / "tests/limits/abuse-java", "-o", jar});
    INFO(packed.err);
    REQUIRE(packed.status == 0);
  }
  return jar;
}

ProcessResult runCase(const std::string& suite, const std::string& name, int milliseconds) {
  return runAfter(caps, {"run", suite, "--headless", "--property", "case=" + name, "--duration",
                         std::to_string(milliseconds)});
}

void checkOutcome(const std::string& suite, const Outcome& outcome) {
  const ProcessResult result = runCase(suite, outcome.first, 100'000);
  CAPTURE(outcome.first, result.err);
  CHECK(result.status == 0);
  CHECK_THAT(result.out, ContainsSubstring(outcome.second));
}

TEST_CASE("Past a limit, either guest gets the same exception") {
  const Outcome outcome = GENERATE(values<Outcome>({
      {"images", "OutOfMemoryError"},
      {"hugeImage", "OutOfMemoryError"},
      {"hugeLayer", "OutOfMemoryError"},
      {"threads", "OutOfMemoryError"},
      {"timers", "OutOfMemoryError"},
      {"records", "RecordStoreFullException"},
  }));
  checkOutcome(luaAbuse(), outcome);
  checkOutcome(javaAbuse(), outcome);
}

TEST_CASE("Lua's floods and misuses end in errors that it can catch") {
  checkOutcome(luaAbuse(), GENERATE(values<Outcome>({
                               {"strings", "not enough memory"},
                               // Lua's allocation or the core's may be the one that fails.
                               {"timerTasks", "emory"},
                               {"serialCalls", "emory"},
                               {"players", "MediaException"},
                               {"recursion", "stack overflow"},
                               {"closedStore", "RecordStoreNotOpenException"},
                               {"closedPlayer", "IllegalStateException"},
                               {"wrongSelf", "expected a Sprite as self, got a Command"},
                               {"shapes", "done"},
                           })));
}

TEST_CASE("Java's floods and misuses end in exceptions that it can catch") {
  checkOutcome(javaAbuse(), GENERATE(values<Outcome>({
                                {"arrays", "OutOfMemoryError"},
                                {"serialCalls", "OutOfMemoryError"},
                                {"hugeArray", "OutOfMemoryError"},
                                {"recursion", "StackOverflowError"},
                                {"widePolygon", "done"},
                                {"longPolygon", "IllegalArgumentException"},
                            })));
}

TEST_CASE("A listener that triggers itself overflows the guest's stack, and not the host's") {
  CHECK_THAT(runCase(luaAbuse(), "listener", 1000).err, ContainsSubstring("stack overflow"));
  CHECK_THAT(runCase(javaAbuse(), "listener", 1000).err, ContainsSubstring("StackOverflowError"));
}

TEST_CASE("An endless loop in Java reaches the run's duration, however dear its natives are") {
  const std::string name =
      GENERATE("initialiser", "paint", "catch", "finally", "arraycopy", "fillRect", "fillArc",
               "drawRGB", "getRGB", "createImage", "setRecord", "gc");
  const ProcessResult result = runCase(javaAbuse(), name, 100);
  CAPTURE(name, result.err);
  CHECK(result.status == 0);
  CHECK(result.out == "destroyed\n");
}

}  // namespace
}  // namespace candybar
