#include "gui/gui_theme.h"
#include "support/catch.h"
#include "window/desktop_fixture.h"

namespace candybar {

TEST_CASE("The menu opens while a thread spins, and closing ends the MIDlet in order", "[window]") {
  TestDesktop desktop;
  desktop.folder.write(
      "spin.lua", echoSuite("function Screen:keyPressed() print('spins') while true do end end"));
  desktop.open({"spin.lua", "--screen", "100x80", "--set", "scale=3"});
  REQUIRE(desktop.program().awaitOutput("shown\n"));
  desktop.xdotool("key Up");
  REQUIRE(desktop.program().awaitOutput("spins\n"));
  desktop.xdotool("windowsize WINDOW 480 640 key Escape");
  CHECK(desktop.awaitPixel({40, 85}, palette::accent));
  CHECK(desktop.program().output() == "shown\nspins\n");

  const ProcessResult result = desktop.interrupt();
  CHECK(result.out == "shown\nspins\ndestroyed\n");
  CHECK_THAT(result.err, ContainsSubstring("without sleeping") && ContainsSubstring("traceback"));
}

TEST_CASE("A frame is shown though its turn goes on, and a restart ends that turn", "[window]") {
  TestDesktop desktop;
  desktop.folder.write("spin.lua", echoSuite(R"(
    function Screen:keyPressed()
      self.firing = true
      self:repaint()
      self:serviceRepaints()
      while true do end
    end)"));
  desktop.open({"spin.lua", "--screen", "100x80", "--set", "scale=3", "--set", "strict=off",
                "--set", "keys=restart:r", "--set", "inspector=on"});
  REQUIRE(desktop.program().awaitOutput("shown\n"));
  desktop.xdotool("key Up");
  CHECK(eventually([&] {
    const Rect window = desktop.bounds();
    return desktop.pixel({100, window.height / 2}) == 0x00FF00;
  }));
  CHECK(desktop.program().output() == "shown\n");

  desktop.xdotool("key r");
  CHECK(desktop.program().awaitOutput("shown\ndestroyed\nshown\n"));
  CHECK_THAT(desktop.interrupt().err, ContainsSubstring("without sleeping"));
}

TEST_CASE("The window answers while destroyApp loops", "[window]") {
  TestDesktop desktop;
  desktop.folder.write("slow.lua", echoSuite(R"(
    local starts = midp.RecordStore.openRecordStore("starts", true)
    if starts:addRecord("x") == 1 then function App:destroyApp() while true do end end end)"));
  desktop.open({"slow.lua", "--set", "keys=restart:r"});
  REQUIRE(desktop.program().awaitOutput("shown\n"));
  desktop.xdotool("key r");
  CHECK(desktop.awaitTitle("[ending]"));
  CHECK_THAT(desktop.interrupt().err, ContainsSubstring("in destroyApp(true)"));
}

TEST_CASE("A MIDlet that loops is destroyed when the display is lost", "[window][loss]") {
  TestDesktop desktop;
  desktop.folder.write(
      "spin.lua", echoSuite("function Screen:keyPressed() print('spins') while true do end end"));
  desktop.open({"spin.lua"});
  REQUIRE(desktop.program().awaitOutput("shown\n"));
  desktop.xdotool("key Up");
  REQUIRE(desktop.program().awaitOutput("spins\n"));
  desktop.xdotool("exec --sync xkill -id WINDOW");
  CHECK(desktop.program().wait().out == "shown\nspins\ndestroyed\n");
}

}  // namespace candybar
