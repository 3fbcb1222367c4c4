#include "gui/gui_theme.h"
#include "support/catch.h"
#include "window/desktop_fixture.h"

namespace candybar {

TEST_CASE("A fitted screen fills the window, and the mouse follows it", "[window]") {
  EchoDesktop desktop({"--set", "scaling=fit"});
  desktop.xdotool("windowsize WINDOW 250 200");
  CHECK(desktop.awaitPixel({2, 3}, 0x7F007F));
  CHECK(desktop.pixel({3, 3}) == echoRed);
  CHECK(desktop.pixel({249, 199}) == echoBlue);
  desktop.click({125, 100});
  CHECK(desktop.prints("touch 50 40\n"));
}

TEST_CASE("A filter that is chosen in the menu is saved for the suite", "[window]") {
  EchoDesktop desktop;
  desktop.openSettingsTab();
  desktop.click({150, 226});
  desktop.xdotool("sleep 0.3");
  desktop.click({150, 299});
  desktop.xdotool("sleep 0.3 key Escape");
  // At four times its size, the screen begins at (40, 160).
  REQUIRE(desktop.awaitPixel({43, 160}, 0x000099));
  desktop.interrupt();

  desktop.open({"echo.lua", "--screen", "100x80", "--set", "scale=3"});
  CHECK(desktop.awaitPixel({2, 0}, 0x0000B2));
  CHECK(desktop.pixel({3, 3}) == echoRed);
}

TEST_CASE("The smooth filter blends a pixel into its neighbours", "[window]") {
  EchoDesktop desktop({"--set", "filter=smooth"});
  CHECK(desktop.awaitPixel({4, 4}, echoRed));
  CHECK(desktop.pixel({5, 4}) == 0xAA0054);
}

TEST_CASE("The picture turns, keys and touches follow it, and the turn is saved", "[window]") {
  EchoDesktop desktop({}, "function Screen:keyReleased() end");
  desktop.xdotool("key o");
  REQUIRE(eventually([&] { return desktop.bounds().size() == Size{240, 300}; }));
  CHECK(desktop.awaitPixel({235, 4}, echoRed));
  desktop.xdotool("key Up Right KP_Up 2");
  desktop.click({235, 31});
  CHECK(desktop.prints("shown\ndown -3\ndown -1\ndown 52\ndown 50\ntouch 10 1\n"));
  desktop.xdotool("key o");
  CHECK(desktop.awaitPixel({295, 235}, echoRed));
  desktop.xdotool("key o Up");
  CHECK(desktop.prints("down -4\n"));
  desktop.interrupt();

  desktop.open({"echo.lua", "--screen", "100x80", "--set", "scale=3"});
  CHECK(desktop.awaitPixel({4, 295}, echoRed));
}

TEST_CASE("Any screen size can be typed in the menu", "[window]") {
  EchoDesktop desktop({}, R"(
    function Screen:showNotify() print("shown") print(self:getWidth(), self:getHeight()) end)");
  desktop.openSettingsTab();
  desktop.click({100, 448});
  desktop.xdotool("sleep 0.3 key --delay 60 ctrl+a 1 2 3 Tab sleep 0.2 key --delay 60 7 7 Return");
  desktop.click({100, 506});
  CHECK(desktop.prints("123\t77\n"));
}

TEST_CASE("The keypad's soft keys show the screen's commands", "[window]") {
  EchoDesktop desktop({"--set", "keypad=on"}, R"(
    function Screen:showNotify()
      local command = midp.Command.new("█████", midp.Command.OK, 1)
      self:addCommand(command)
      self:setCommandListener(function() print("command") self:removeCommand(command) end)
      print("shown")
    end)");
  // The window's font lacks the block until it is needed.
  CHECK(desktop.awaitPixel({81, 269}, palette::text));
  desktop.click({81, 269});
  CHECK(desktop.prints("command\n"));
  CHECK(eventually([&] { return desktop.pixel({81, 269}) != palette::text; }));
}

}  // namespace candybar
