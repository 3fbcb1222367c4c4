#include <fmt/core.h>

#include "screen_phone.h"
#include "support/pictures.h"

namespace candybar {
namespace {

// Every callback changes the screens at random, with sizes up to the ends of int.
constexpr std::string_view meddler = R"(
  local function any(list) return list[math.random(#list)] end
  local function size() return any{0, 1, 7, 30, 200, 5000, 0x7FFFFFFF} end
  local function text() return any{"", "\n", "a", "12", "two words", ("long 你好 "):rep(40), "\t\r\n\n"} end
  local function image() return any{false, swatch(1, 1, 0), swatch(300, 9, 0), swatch(9, 400, 0)} or nil end
  local form, list = Form.new("f"), List.new("l", any{1, 2, 3})
  local box, meddle = TextBox.new(nil, nil, 500, 0), nil

  local Odd = CustomItem:extend()
  for _, name in ipairs{"getMinContentWidth", "getMinContentHeight", "getPrefContentWidth",
      "getPrefContentHeight", "paint", "showNotify", "hideNotify", "sizeChanged", "traverseOut",
      "keyPressed", "pointerPressed"} do
    Odd[name] = function() if math.random(4) == 1 then meddle() end return size() end
  end
  function Odd:traverse(_, _, _, visible) meddle() visible[2] = size() return any{true, false} end

  local makers = {
    function() return StringItem.new(text(), text(), any{0, 1, 2}) end,
    function() return ImageItem.new(text(), image(), 0, nil, any{0, 1, 2}) end,
    function() return TextField.new(text(), nil, 500, any{0, 2, 5, TextField.PASSWORD}) end,
    function() return ChoiceGroup.new(text(), any{1, 2, 4}, {text(), text()}, {image()}) end,
    function() return Gauge.new(text(), true, 0x7FFFFFFF, size()) end,
    function() return DateField.new(text(), any{1, 2, 3}) end,
    function() return Spacer.new(size(), size()) end,
    function() return Odd.new(text()) end,
  }
  local function item() return form:get(math.random(form:size()) - 1) end
  local function choice() return any{list, item()} end
  local changes = {
    function() form:insert(math.random(0, form:size()), any(makers)()) end,
    function() form:append(any(makers)()) end,
    function() form:delete(math.random(form:size()) - 1) end,
    function() if math.random(9) == 1 then form:deleteAll() end end,
    function() item():setLayout(math.random(0x7FFF) & 0x7F33) end,
    function() item():setPreferredSize(any{-1, size()}, any{-1, size()}) end,
    function() item():setDefaultCommand(command("c")) end,
    function() item():setDate(any{math.mininteger, math.maxinteger, 0, false} or nil) end,
    function() item():invalidate() end,
    function() any{box, item()}:setString(text()) end,
    function() any{box, item()}:setConstraints(any{0, 2, 3, 5, 0x10000, 0x20000}) end,
    function() choice():insert(0, text(), image()) end,
    function() choice():delete(0) end,
    function() display:setCurrentItem(item()) end,
    function() show(any{form, form, form, list, box, Alert.new(nil, text(), image(), AlertType.INFO)}) end,
  }
  function meddle() pcall(any(changes)) end
  form:setItemStateListener(meddle)
  for _ = 1, 12 do changes[2]() end
  _G.meddle = meddle
  show(form)
)";

}  // namespace

TEST_CASE("Screens survive random input while callbacks change them", "[stress]") {
  const Size screen = GENERATE(Size{16, 16}, Size{128, 128}, Size{240, 320}, Size{480, 800});
  ScreenPhone ui(fmt::format("math.randomseed({}) {}", screen.width, meddler), screen);
  Dice dice;
  for (int step = 0; step < 500; ++step) {
    switch (dice.between(0, 7)) {
      case 0:
      case 1: ui.run("meddle() meddle()"); break;
      case 2: ui.drag(dice.point(0, screen.width), dice.point(-2000, 2000)); break;
      case 3: ui.tap(dice.between(0, screen.width), dice.between(0, screen.height)); break;
      case 4: ui.type(step % 2 == 0 ? "1.a\n" : "\b\b"); break;
      case 5: ui.keys(keyNames[dice.between(0, keyCount - 1)]); break;
      default: ui.keys(keyNames[dice.between(0, indexOf(Key::fire))]);
    }
  }
  CHECK(ui.phone().frameCount() > 200);
}

}  // namespace candybar
