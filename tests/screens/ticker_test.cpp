#include "screen_phone.h"

namespace candybar {
namespace {

const std::string tickerOnCanvas = R"(
  local Blank = Canvas:extend()
  function Blank:paint() paints = (paints or 0) + 1 end
  ticker = Ticker.new("News of the day")
  canvas = show(Blank.new())
  canvas:setTicker(ticker) )";

}  // namespace

TEST_CASE("A ticker takes room from a canvas, and moves without repainting it", "[ticker]") {
  ScreenPhone ui(tickerOnCanvas);
  const std::uint64_t first = ui.phone().screen().hash();
  ui.wait(2000);
  CHECK(ui.phone().screen().hash() != first);
  CHECK(ui.eval("paints, canvas:getHeight() < 320, canvas:getTicker() == ticker") == "1 true true");
}

TEST_CASE("A ticker that is not shown schedules nothing", "[ticker]") {
  ScreenPhone ui(tickerOnCanvas);
  CHECK(!ui.isIdle());
  SECTION("removed") {
    ui.run("canvas:setTicker(nil)");
  }
  SECTION("in full-screen mode") {
    ui.run("canvas:setFullScreenMode(true)");
  }
  SECTION("on another screen") {
    ui.run("show(Form.new())");
  }
  SECTION("in the background") {
    ui.act("hide");
  }
  CHECK(ui.isIdle());
}

TEST_CASE("A ticker rests at its start when left alone, until a key or a new text", "[ticker]") {
  ScreenPhone ui(tickerOnCanvas);
  const std::uint64_t first = ui.phone().screen().hash();
  ui.wait(61'000);
  CHECK(ui.isIdle());
  CHECK(ui.phone().screen().hash() == first);
  SECTION("a key") {
    ui.keys("NUM1");
  }
  SECTION("a new text") {
    ui.run("ticker:setString('More')");
  }
  CHECK(!ui.isIdle());
}

}  // namespace candybar
