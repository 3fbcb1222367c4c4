#include <pugixml.hpp>

#include "base/files.h"
#include "base/text.h"
#include "support/catch.h"
#include "support/process.h"
#include "support/words.h"

namespace candybar {
namespace {

// One MIDlet of tests/testing/faulty, checked at a small size.
struct Patient {
  explicit Patient(const std::string& name)
      : selection(Words{suite} + midletOption(readFile(suite / "faulty.jad"), name)) {}

  ProcessResult check(const Words& options = {}) const {
    return runCandybar(Words{"check"} + selection +
                           Words{"--moments", "2", "--depth", "2", "--scripts", "."} + options,
                       folder.path());
  }

  // The verbs of a saved script.
  std::string verbsOf(const std::string& file) const {
    const std::string script = readFile(folder.path() / file);
    std::string verbs;
    for (const std::string_view line : split(script, '\n')) {
      if (!line.empty() && !line.starts_with('#')) verbs += line.substr(line.find(' '));
    }
    return std::string(trim(verbs));
  }

  std::filesystem::path suite = sourceFolder() / "tests/testing/faulty";
  Words selection;
  ScratchFolder folder;
};

const std::string fiveCycles = "pause resume pause resume pause resume pause resume pause resume";

TEST_CASE(
    "Each planted problem is found with its shortest script, and its repaired twin is clean") {
  const auto [name, problem, summary,
              verbs] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {"lost_level", "uncaught-error", "Fault: uncaught error: ", "pause resume"},
      {"fifth_pause", "uncaught-error", "fifth_pause.lua:9: out of slots", fiveCycles},
      {"quick_resume", "thread-growth", "Fault: threads grow with each cycle: 2, 3, 4, 5, 6",
       fiveCycles},
      {"show_thread", "thread-growth", "show_thread.lua:13: in the function at line 12",
       fiveCycles},
      {"timer_leak", "timer-growth", "Fault: timer tasks grow", fiveCycles},
      {"image_leak", "heap-growth", "Fault: live Image objects grow", fiveCycles},
      {"hidden_leak", "heap-growth", "Fault: live Command objects grow", fiveCycles},
      {"table_leak", "heap-growth", "Fault: bytes of live heap grow", fiveCycles},
      {"pause_hangs", "never-returns", "Fault: pauseApp never returns", "pause"},
      {"destroy_hangs", "never-returns", "Fault: destroyApp(true) never returns", "kill"},
      {"frozen", "never-draws", "Fault: it was drawing, and never draws again", "pause resume"},
      {"deadlock", "deadlock", "Thread-0 waits for pauseApp, pauseApp waits for Thread-0", "pause"},
      {"busy_pause", "flush-while-paused", "Warning: flushGraphics goes on", "pause"},
      {"noisy_pause", "sound-while-paused", "Warning: sound plays", "pause"},
      {"survivor", "runs-after-destroy", "Warning: a thread is still running", "kill"},
  }));
  CAPTURE(name);
  const Patient patient(name);
  const bool isWarning = summary.starts_with("Warning");
  const ProcessResult result = patient.check();
  CHECK(result.status == (isWarning ? 0 : 1));
  CHECK_THAT(result.out,
             ContainsSubstring(summary) &&
                 ContainsSubstring(isWarning ? "0 faults, 1 warning" : "1 fault, 0 warnings"));
  const std::string script = "1-" + problem + ".txt";
  CHECK(patient.verbsOf(script) == verbs);

  const ProcessResult twin = patient.check({"--strict", "--property", "repaired=1"});
  CHECK(twin.status == 0);
  CHECK_THAT(twin.out, ContainsSubstring(name + ": clean. Tried "));
}

TEST_CASE("A fault deep in a play is reached by a script, and its run command reproduces it") {
  Patient patient("secret_level");
  patient.folder.write("it's.txt",
                       "100 tap LEFT\n300 tap NUM7\n400 tap UP\n500 tap NUM9\n600 tap FIRE");
  const ProcessResult result =
      patient.check({"--input", "it's.txt", "--property", "Quote=it's $HOME"});
  REQUIRE(result.status == 1);
  CHECK(patient.verbsOf("1-uncaught-error.txt") == "press NUM7 press NUM9 pause resume");

  const std::size_t start = result.out.find("candybar run ") + std::string_view("candybar").size();
  const std::string arguments = result.out.substr(start, result.out.find('\n', start) - start);
  CHECK_THAT(arguments, ContainsSubstring(R"('Quote=it'\''s $HOME')"));
  const ProcessResult replay =
      Process({"sh", "-c", "\"$0\"" + arguments + " --headless", candybarProgram()},
              patient.folder.path())
          .wait();
  CHECK(replay.status == 1);
  CHECK_THAT(replay.err, ContainsSubstring("no way back into the secret level"));
}

TEST_CASE("With --strict a warning fails, also in the JUnit file") {
  const Patient patient("survivor");
  const ProcessResult result = patient.check({"--strict", "--junit", "reports/out.xml"});
  CHECK(result.status == 1);
  CHECK_THAT(result.out,
             ContainsSubstring("hidden -> paused") && ContainsSubstring("paused -> destroyed"));
  pugi::xml_document junit;
  REQUIRE(junit.load_file((patient.folder.path() / "reports/out.xml").c_str()));
  CHECK(junit.child("testsuites").attribute("failures").as_int() == 1);
  CHECK(junit.select_node("//testcase[failure]/@name").attribute().value() ==
        std::string("ends its threads when destroyed"));
}

TEST_CASE("Long sleeps and a pause screen that waits for a touch are no faults") {
  CHECK_THAT(Patient("unhurried").check().out, ContainsSubstring("unhurried: 0 faults"));
}

TEST_CASE("Tasks that pile up and then run are no leak, though the game has grown meanwhile") {
  CHECK_THAT(Patient("splash").check().out, ContainsSubstring("splash: clean"));
}

TEST_CASE("The example in the manual is clean") {
  const ProcessResult result = runCandybar(
      {"check", sourceFolder() / "docs/examples/stopwatch", "--strict", "--moments", "2"});
  CHECK(result.status == 0);
}

}  // namespace
}  // namespace candybar
