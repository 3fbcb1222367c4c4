#pragma once

#include "support/catch.h"
#include "support/process.h"

namespace candybar {

// Prints how many times it has been started, by keeping a record for each, and then draws that.
constexpr std::string_view countingMidlet = R"(
local midp = require "midp"
local App, Screen = midp.MIDlet:extend(), midp.Canvas:extend()
local runs
function Screen:paint(g) g:drawString("run " .. runs, 0, 0, 0) end
function App:startApp()
  local store = midp.RecordStore.openRecordStore('my "runs" #1', true)
  runs = store:addRecord(store:getNumRecords() == 0 and "" or "\0\255\n")
  local screen = Screen.new()
  print(runs, screen:getWidth(), self:getAppProperty("MIDlet-Version"))
  midp.Display.getDisplay(self):setCurrent(screen)
end
return App
)";

// Someone with a folder of their own, in which "data" is their data folder.
struct User {
  // Writes countingMidlet into a folder, with a JAD.
  void writeSuite(const std::string& place, std::string_view jad) {
    home.write(place + "/main.lua", countingMidlet);
    home.write(place + "/suite.jad", jad);
  }

  ProcessResult attempt(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), candybarProgram());
    return Process(arguments, home.path(), {"XDG_DATA_HOME=" + (home.path() / "data").string()})
        .wait();
  }

  // What a command prints, which must succeed.
  std::string candybar(const std::vector<std::string>& arguments) const {
    const ProcessResult result = attempt(arguments);
    INFO(result.err);
    REQUIRE(result.status == 0);
    return result.out;
  }

  // Runs a suite headless on the user's saves.
  std::string play(const std::string& suite, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"run", suite, "--headless", "--data-dir", "data/candybar"});
    return candybar(options);
  }

  std::filesystem::path data() const { return home.path() / "data/candybar"; }

  ScratchFolder home;
};

}  // namespace candybar
