#include "screen_phone.h"

namespace candybar {
namespace {

std::string fruitList(std::string_view type) {
  return "list = show(List.new(nil, List." + std::string(type) + R"(, {"Apple", "Pear", "Plum"}))
    list:setCommandListener(function(c)
      print(c == List.SELECT_COMMAND and "select" or c:getLabel(), list:getSelectedIndex())
    end) )";
}

}  // namespace

TEST_CASE("An implicit list selects as it moves, and fires only when picked", "[list]") {
  ScreenPhone ui(fruitList("IMPLICIT"));
  CHECK(ui.keys("DOWN NUM8").empty());
  CHECK(ui.keys("FIRE") == "select 2");
  CHECK(ui.keys("DOWN NUM5") == "select 0");
  CHECK(ui.keys("UP SOFT1") == "select 2");
  CHECK(ui.run("list:setSelectedIndex(1, true) list:setSelectedIndex(1, false)").empty());
  CHECK(ui.act("command Select") == "select 1");
  CHECK(ui.hold("DOWN", 2000).empty());
  CHECK(ui.eval("list:getSelectedIndex()") == "2");
  CHECK(ui.isIdle());
}

TEST_CASE("A list's select command can be replaced and taken away", "[list]") {
  ScreenPhone ui(fruitList("IMPLICIT") + "open = command('Open') list:setSelectCommand(open)");
  CHECK(ui.keys("FIRE SOFT1") == "Open 0 Open 0");
  ui.run("list:removeCommand(open)");
  CHECK(ui.keys("FIRE SOFT1").empty());
  ui.run("list:setSelectCommand(List.SELECT_COMMAND) list:addCommand(command('Edit'))");
  CHECK(ui.keys("FIRE SOFT1") == "select 0 Edit 0");
  ui.run("list:deleteAll()");
  CHECK(ui.keys("DOWN FIRE").empty());
  CHECK(ui.run("local c = List.SELECT_COMMAND return #c:getLabel(), c:getCommandType()") == "0 1");
}

TEST_CASE("Exclusive and multiple lists change only when picked, and fire nothing", "[list]") {
  ScreenPhone exclusive(fruitList("EXCLUSIVE"));
  CHECK(exclusive.keys("DOWN FIRE FIRE DOWN").empty());
  CHECK(exclusive.eval("list:getSelectedIndex()") == "1");

  ScreenPhone multiple(fruitList("MULTIPLE"));
  CHECK(multiple.keys("FIRE DOWN FIRE FIRE DOWN FIRE").empty());
  CHECK(multiple.run("local f = {} return list:getSelectedFlags(f), table.unpack(f)") ==
        "2 true false true");
  CHECK(multiple.eval("list:getSelectedIndex()") == "-1");
}

TEST_CASE("The selection follows its element through insertions and deletions", "[list]") {
  ScreenPhone ui(fruitList("EXCLUSIVE") + "list:setSelectedFlags{false, true, true}");
  const auto after = [&](const std::string& code) {
    return ui.run(code + " return list:getString(list:getSelectedIndex())");
  };
  CHECK(after("list:insert(0, 'Fig') list:insert(2, 'Lime')") == "Pear");
  CHECK(after("list:delete(0)") == "Pear");
  CHECK(after("list:set(2, 'Quince')") == "Quince");
  CHECK(after("list:delete(2)") == "Plum");
  CHECK(after("list:delete(2)") == "Lime");
  CHECK(after("list:setSelectedFlags{false, false}") == "Apple");
  CHECK(ui.run("list:deleteAll() return list:getSelectedIndex()") == "-1");
}

TEST_CASE("A tap picks a row, and a drag or the scroll bar only scrolls", "[list]") {
  ScreenPhone ui(fruitList("IMPLICIT"));
  CHECK(ui.tap(100, 40) == "select 1");
  CHECK(ui.tap(100, 250).empty());

  ui.run("for i = 4, 10000 do list:append('Row ' .. i) end");
  CHECK(ui.drag({100, 290}, {100, 40}).empty());
  CHECK(ui.tap(100, 40) == "select 11");
  CHECK(ui.drag({236, 20}, {236, 310}).empty());
  CHECK(ui.tap(100, 285) == "select 9999");
}

TEST_CASE("A list shows a mutable image as it was, and gives back the image itself", "[list]") {
  ScreenPhone ui(R"(icon = swatch(40, 40, 0xFF0000)
    list = show(List.new(nil, List.IMPLICIT, {"a", "b"}, {[2] = icon}))
    icon:getGraphics():fillRect(0, 0, 40, 40))");
  CHECK(ui.test.pixel(30, 55) == 0xFFFF0000);
  CHECK(ui.eval("list:getImage(0), list:getImage(1) == icon") == "nil true");
}

TEST_CASE("A subclass of List keeps its fields and hears of its size", "[list]") {
  ScreenPhone ui(R"(local Menu = List:extend()
    function Menu:init() List.init(self, nil, Choice.IMPLICIT, {"Play"}) self.name = "menu" end
    function Menu:sizeChanged(w, h) self.height = h end
    show(Menu.new()))");
  CHECK(ui.run("collectgarbage() local m = display:getCurrent() "
               "return m.name, m.height == m:getHeight(), m:getString(0)") == "menu true Play");
}

TEST_CASE("Choices refuse what MIDP refuses", "[list]") {
  ScreenPhone ui(fruitList("IMPLICIT"));
  for (const char* code : {"List.new(nil, List.POPUP)", "ChoiceGroup.new(nil, Choice.IMPLICIT)",
                           "List.new(nil, 3, {}, {swatch(1, 1, 0)})", "list:setFitPolicy(3)",
                           "list:setSelectedFlags{true}"}) {
    CHECK(ui.thrownBy(code) == "IllegalArgumentException");
  }
  for (const char* code :
       {"list:getString(3)", "list:insert(4, '')", "list:delete(-1)", "list:set(3, '')",
        "list:setSelectedIndex(3, false)", "list:getFont(3)"}) {
    CHECK(ui.thrownBy(code) == "IndexOutOfBoundsException");
  }
  CHECK(ui.thrownBy("list:append(nil)") == "NullPointerException");
  CHECK(ui.thrownBy("List.new(nil, 3, nil)") == "NullPointerException");
}

}  // namespace candybar
