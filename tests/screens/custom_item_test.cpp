#include "screen_phone.h"

namespace candybar {
namespace {

// A red column of cells, each 100 pixels tall, whose callbacks `hear` has printed.
const std::string columnClass = R"(
  Column = CustomItem:extend()
  function Column:init(cells) CustomItem.init(self, nil) self.cells = cells end
  function Column:getMinContentWidth() return 10 end
  function Column:getMinContentHeight() return 10 end
  function Column:getPrefContentWidth() return 100 end
  function Column:getPrefContentHeight() measured = (measured or 0) + 1 return self.cells * 100 end
  function Column:paint(g)
    g:setClip(-500, -500, 2000, 2000) g:setColor(0xFF0000) g:fillRect(-500, -500, 2000, 2000)
  end
  function hear(...)
    for _, name in ipairs{...} do Column[name] = function(_, ...) print(name, ...) end end
  end )";

}  // namespace

TEST_CASE("A custom item is told its size and whether it is in sight", "[custom]") {
  ScreenPhone ui(columnClass + R"(hear("sizeChanged", "showNotify", "hideNotify")
    item = Column.new(1) form = show(Form.new(nil, {item})))");
  CHECK(ui.wait(0) == "sizeChanged 100 100 showNotify");
  CHECK(ui.run("item.cells = 2 item:invalidate()") == "sizeChanged 100 200");
  CHECK(ui.act("hide") == "hideNotify");
  CHECK(ui.act("show") == "showNotify");
  CHECK(ui.run("form:delete(0)") == "hideNotify");
  CHECK(ui.isIdle());
}

TEST_CASE("A custom item cannot paint outside its content", "[custom]") {
  ScreenPhone ui(columnClass + "show(Form.new('title', {Column.new(1)}))");
  CHECK(std::ranges::count(ui.phone().screen().pixels(), 0xFFFF0000) == 100 * 100);
}

TEST_CASE("Arrows traverse a custom item, and the form scrolls to where it says", "[custom]") {
  ScreenPhone ui(columnClass + R"(hear("traverseOut")
    function Column:traverse(direction, _, _, visible)
      local cell = direction == CustomItem.NONE and 0 or self.cell + 1
      print(direction, visible[2] > 0)
      if cell == self.cells then return false end
      self.cell, visible[2], visible[4] = cell, cell * 100, 100
      return true
    end
    show(Form.new(nil, {Column.new(4), TextField.new(nil, nil, 9, 0)})))");
  CHECK(ui.wait(0) == "0 false");
  CHECK(ui.keys("DOWN DOWN DOWN") == "6 false 6 false 6 true");
  CHECK(ui.hold("DOWN", 0) == "6 true");
  CHECK(ui.keys("DOWN") == "6 true traverseOut");
  CHECK(ui.wantsText());
}

TEST_CASE("A custom item gets other keys and the pointer raw", "[custom]") {
  ScreenPhone ui(columnClass + R"(hear("keyPressed", "keyReleased", "pointerDragged")
    function Column:pointerPressed(x, y) print(x // 50, y // 50) end
    item = Column.new(1) show(Form.new(nil, {item})))");
  CHECK(ui.keys("NUM2 DOWN FIRE") == "keyPressed 50 keyReleased 50 keyPressed -5 keyReleased -5");
  CHECK(ui.tap(90, 30) == "1 0");
  ui.run("item:setDefaultCommand(command('Go')) item:setItemCommandListener(log)");
  CHECK(ui.keys("FIRE") == "Go");
}

TEST_CASE("Of many custom items, only those near the view are measured", "[custom]") {
  ScreenPhone ui(columnClass +
                 "form = show(Form.new()) for _ = 1, 5000 do form:append(Column.new(1)) end");
  CHECK(ui.eval("measured < 300") == "true");
}

TEST_CASE("A custom item that gives no size is reported by name", "[custom]") {
  ScreenPhone ui(columnClass +
                 "function Column:getMinContentWidth() end show(Form.new(nil, {Column.new(1)}))");
  REQUIRE(ui.test.failures.size() == 1);
  CHECK_THAT(ui.test.failures[0].message,
             ContainsSubstring("getMinContentWidth must give a number"));
  ui.test.failures.clear();
}

}  // namespace candybar
