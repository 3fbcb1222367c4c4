#include <csignal>

#include "cli/sample.h"
#include "support/catch.h"

namespace candybar {
namespace {

constexpr std::string_view chatterer = R"(
  local midp = require "midp"
  local App = midp.MIDlet:extend()
  function App:startApp()
    print("stores", #(midp.RecordStore.listRecordStores() or {}))
    while true do print("playing") midp.Thread.sleep(1) end
  end
  function App:destroyApp() midp.RecordStore.openRecordStore("progress", true):addRecord("x") end
  return App)";

// `$0` is the program. The run is far longer than any test.
Process chatter(const Sample& sample, const std::string& before, const std::string& after = "") {
  const std::string run = R"( "$0" app.lua --headless --duration 999999999 --data-dir data )";
  return Process({"sh", "-c", before + run + after, candybarProgram()}, sample.folder.path());
}

bool hasSaved(const Sample& sample) {
  return sample.run({"--duration", "1", "--data-dir", "data"}).out.starts_with("stores\t1\n");
}

TEST_CASE("A MIDlet gets to save when its terminal is closed") {
  const Sample sample(chatterer);
  Process process = chatter(sample, "exec env --default-signal=HUP");
  REQUIRE(process.awaitOutput("playing"));
  process.signal(SIGHUP);
  CHECK(process.wait().status == 0);
  CHECK(hasSaved(sample));
}

TEST_CASE("A MIDlet gets to save when the reader of its output has gone") {
  const Sample sample(chatterer);
  CHECK(chatter(sample, "", "| head -n 1").wait().out == "stores\t0\n");
  CHECK(hasSaved(sample));
}

TEST_CASE("A run under nohup outlives its terminal") {
  const Sample sample(Sample::starting(
      "print('playing') for _ = 1, 400000 do midp.Thread.sleep(1) end print('finished')"));
  Process process = chatter(sample, "exec nohup");
  REQUIRE(process.awaitOutput("playing"));
  process.signal(SIGHUP);
  CHECK_THAT(process.wait().out, ContainsSubstring("finished"));
}

}  // namespace
}  // namespace candybar
