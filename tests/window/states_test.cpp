#include "support/catch.h"
#include "window/desktop_fixture.h"

namespace candybar::window {

TEST_CASE("The window saves, loads, undoes and rewinds on its keys", "[window][states]") {
  // Each press of 5 changes the colour for good.
  EchoDesktop desktop({}, R"(
    local colors, presses = { 0x0000FF, 0x00FF00, 0xFF0000 }, 0
    function Screen:keyPressed(code)
      if code == self.KEY_NUM5 then presses = presses + 1 self:repaint() end
    end
    function Screen:paint(g) g:setColor(colors[presses + 1]) g:fillRect(0, 0, 100, 80) end)");
  const Point corner{4, 200};
  desktop.xdotool("key 5");
  REQUIRE(desktop.awaitPixel(corner, echoGreen));
  desktop.xdotool("key k sleep 0.1 key 5");
  REQUIRE(desktop.awaitPixel(corner, echoRed));
  desktop.xdotool("key l");
  REQUIRE(desktop.awaitPixel(corner, echoGreen));
  desktop.xdotool("key u");
  REQUIRE(desktop.awaitPixel(corner, echoRed));

  desktop.xdotool("key l");
  REQUIRE(desktop.awaitPixel(corner, echoGreen));
  desktop.xdotool("key 5");
  REQUIRE(desktop.awaitPixel(corner, echoRed));
  desktop.xdotool("keydown r");
  REQUIRE(desktop.awaitPixel(corner, echoGreen));
  desktop.xdotool("keyup r sleep 0.5 key 5");
  CHECK(desktop.awaitPixel(corner, echoRed));
  CHECK(desktop.interrupt().status == 0);
}

}  // namespace candybar::window
