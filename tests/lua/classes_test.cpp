#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

TEST_CASE("A subclass has its own fields and methods, and is still its core class") {
  CHECK(luaOutput(R"(
    local Bullet = midp.Sprite:extend()
    function Bullet:init(speed)
      self.speed = speed
      midp.Sprite.init(self, midp.Image.createImage(4, 2))
    end
    function Bullet:fly() self:move(0, -self.speed) end
    local Rocket = Bullet:extend()
    function Rocket:fly() Bullet.fly(self) Bullet.fly(self) end
    local rocket = Rocket.new(3)
    rocket:fly()
    print(rocket:getY(), rocket:getWidth(), rocket.missing, Rocket.TRANS_MIRROR)
    print(rocket:instanceOf(Bullet), rocket:instanceOf(midp.Layer), rocket:instanceOf(midp.TiledLayer))
    for key, value in pairs(rocket) do print(key, value) end)") ==
        "-6\t4\tnil\t2\ntrue\ttrue\tfalse\nspeed\t3\n");
}

TEST_CASE("An init may leave out a parent's init only where Java may") {
  CHECK(luaOutput(R"(
    local Screen = midp.Canvas:extend()
    function Screen:init() self.width = self:getWidth() end
    print(Screen.new().width)
    local Game = midp.GameCanvas:extend()
    function Game:init() end
    Game.new())") ==
        "240\nmain.lua:7: a subclass of GameCanvas must call midp.GameCanvas.init(self, ...) first "
        "in its init\n");
}

TEST_CASE("Plain classes are tables with inherited metamethods") {
  CHECK(luaOutput(R"(
    local Vector = midp.Object:extend()
    function Vector:init(x) self.x = x end
    function Vector.__add(a, b) return a.x + b.x end
    local Unit = Vector:extend()
    print(type(Unit.new(1)), Unit.new(1) + Unit.new(2)))") == "table\t3\n");
}

TEST_CASE(
    "A mistake in using the API names the place, the class, the method and what was expected") {
  const auto [code, message] = GENERATE(table<std::string, std::string>({
      {"s:setPositon(1, 2)", "Sprite has no method 'setPositon' (did you mean 'setPosition'?)"},
      {"midp.Image.createImge(1, 2)",
       "Image has no method 'createImge' (did you mean 'createImage'?)"},
      {"s:explode()", "Sprite has no method 'explode'"},
      {"nothing()", "attempt to call a nil value (global 'nothing')"},
      {"s:setPosition(1, '2')",
       "Sprite:setPosition: expected a number as argument 2, got a string"},
      {"s:move(1)", "Sprite:move: expected a number as argument 2, got nothing"},
      {"s:move(0/0, 1)", "Sprite:move: expected a number, got NaN"},
      {"s:setVisible(0)", "Sprite:setVisible: expected a boolean as argument 1, got a number"},
      {"s:paint(s)", "Sprite:paint: expected a Graphics as argument 1, got a Sprite"},
      {"s.setFrame(0)",
       "Sprite:setFrame: expected a Sprite as self, got a number (call methods with a colon)"},
      {"s:collidesWith(s)", "Sprite:collidesWith: expected 2 or 4 arguments, got 1"},
      {"s.collidesWith(display)",
       "Sprite:collidesWith: expected a Sprite as self, got a Display (call methods with a colon)"},
      {"s:setFrameSequence({0, 'x'})",
       "Sprite:setFrameSequence: expected a sequence of numbers, but element 2 is a string"},
      {"midp.Form.new('', {midp.Spacer.new(1, 1), 'text'})",
       "Form:init: expected a sequence of items, but element 2 is a string"},
      {"midp.List.new('', midp.List.IMPLICIT, {'a', {}})",
       "List:init: expected a sequence of strings, but element 2 is a table"},
      {"midp.List.new('', midp.List.IMPLICIT, {'a'}, {'/icon.png'})",
       "List:init: expected a sequence of images, but element 1 is a string"},
      {"s:paint(nil)",
       "java.lang.NullPointerException: Sprite:paint: expected a Graphics as argument 1, got nil"},
      {"midp.Sprite:extend().paint = print", "Sprite.paint is final, so it cannot be overridden"},
      {"s.getX = 3", "Sprite.getX is final, so it cannot be overridden"},
      {"midp.Image:extend()", "Image cannot be extended"},
      {"midp.Graphics.new()", "Graphics has no constructor: call Image:getGraphics"},
      {"midp.Thread:sleep(1)",
       "Thread.sleep: expected a number as argument 1, got a table (call a class's functions with "
       "a dot)"},
      {"midp.Timer:new()", "call new with a dot, not a colon"},
      {"midp.Timer.init(s)",
       "Timer:init: expected a Timer as self, got a Sprite (call methods with a colon)"},
      {"midp.Sprite.init(s, s)", "Sprite:init: this object has been initialised already"},
      {"display:callSerially({})",
       "Display:callSerially: expected a function or an object with run() as argument 1, got a "
       "table"},
      {"App.new()",
       "java.lang.SecurityException: MIDlet:init: only the phone may construct a MIDlet"},
      {"midp.Image.createImage('/no.png')",
       "java.io.IOException: Image.createImage: the suite has no file /no.png"},
  }));

  CHECK(luaOutput("local s = midp.Sprite.new(midp.Image.createImage(4, 4))\n" + code) ==
        "main.lua:2: " + message + "\n");
}

TEST_CASE("An exception is an object with its class, its message and its place") {
  CHECK(luaOutput(R"(local ok, e = pcall(midp.Thread.sleep, -1)
    print(e:instanceOf(midp.RuntimeException), e:instanceOf(midp.IOException), e:getMessage())
    print("caught " .. midp.IOException.new("why")))") ==
        "true\tfalse\tThread.sleep: cannot sleep for -1 ms\ncaught main.lua:3: "
        "java.io.IOException: why\n");
}

TEST_CASE("A refusal in startApp is no error, but anywhere else it is") {
  TestPhone test(luaStartApp(R"(
    local function refuse() error(midp.MIDletStateChangeException.new("busy")) end
    midp.Thread.new(refuse):start()
    refuse())"));
  test.play("", 100);
  CHECK(test.phone.state() == MidletState::paused);
  REQUIRE(test.failures.size() == 1);
  CHECK(test.failures[0].where == "Thread-0");
}

TEST_CASE("An uncaught error has a traceback of the script's own frames") {
  TestPhone test(luaStartApp(
      "local Part = midp.Object:extend()\nfunction Part:init()\nerror({}) end\nPart.new()"));
  test.play("", 100);
  REQUIRE(test.failures.size() == 1);
  CHECK_THAT(test.failures[0].message, Catch::Matchers::StartsWith("main.lua:3: table: 0x"));
  CHECK(test.failures[0].traceback ==
        "stack traceback:\n\tmain.lua:3: in function 'init'\n\tmain.lua:4: in the function at line "
        "1");
}

TEST_CASE("An error keeps its traceback on its way through the core") {
  const std::string caller =
      GENERATE("midp.Thread.new(work):start()", "midp.Thread.new({run = work}):start()",
               "local store = midp.RecordStore.openRecordStore('s', true) store:addRecord('a') "
               "store:enumerateRecords(work):numRecords()");
  TestPhone test(luaStartApp(
      "\nlocal function fail() error('no') end\nlocal function work() fail() end\n" + caller));
  test.play("", 100);
  REQUIRE(test.failures.size() == 1);
  CHECK(test.failures[0].message == "main.lua:2: no");
  CHECK_THAT(test.failures[0].traceback,
             ContainsSubstring("\n\tmain.lua:2: in function 'fail'\n\tmain.lua:3: in "));
}

TEST_CASE("A callback that is spelt as in another engine gets one warning") {
  TestPhone test(luaStartApp(R"(local Screen = midp.GameCanvas:extend()
    function Screen:keypressed() end
    function Screen:key_released() end
    function Screen:keyReleased() self:key_released() end
    Screen.new(false) Screen.new(false))"));
  test.play("", 100);
  CHECK(test.failures.empty());
  CHECK(test.warnings == std::vector<std::string>{"main.lua:5: warning: the phone never calls this "
                                                  "GameCanvas's 'keypressed' (did you mean "
                                                  "'keyPressed'?)"});
}

TEST_CASE("Long texts of one length are told apart") {
  CHECK(luaOutput(R"(
    local font, page = midp.Font.getDefaultFont(), ("ж"):rep(500)
    for _, last in ipairs { "i", "W", "W", "i" } do
      print(font:substringWidth(page .. last, 500, 1) == font:charWidth(last))
    end)") == "true\ntrue\ntrue\ntrue\n");
}

TEST_CASE("Fractions are floored, colours are unsigned, and text counts characters") {
  CHECK(luaOutput(R"(
    local image = midp.Image.createRGBImage({0xFF102030, 2^31}, 2.9, 1, true)
    local s = midp.Sprite.new(image)
    s:setPosition(-0.5, 1e300)
    local pixels = {}
    image:getRGB(pixels, 0, 2, 0, 0, 2, 1)
    local font = midp.Font.getDefaultFont()
    print(s:getX(), s:getY(), ("%X %X"):format(table.unpack(pixels)))
    print(font:substringWidth("aЖb", 1, 1) == font:charWidth("Ж"), font:charWidth(97) == font:stringWidth("a")))") ==
        "-1\t2147483647\tFF102030 80000000\ntrue\ttrue\n");
}

}  // namespace
}  // namespace candybar
