#include "screen_phone.h"

#include <fmt/core.h>

#include <algorithm>

#include "lcdui/display.h"
#include "lua/values.h"

namespace candybar {
namespace {

constexpr std::string_view screenPrelude = R"(
  for name, class in pairs(require "midp") do _G[name] = class end
  function show(screen) display:setCurrent(screen) return screen end
  function log(subject) print(subject:getLabel()) end
  function command(label, type) return Command.new(label, type or Command.SCREEN, 1) end
  function swatch(width, height, color)
    local image = Image.createImage(width, height)
    local g = image:getGraphics()
    g:setColor(color)
    g:fillRect(0, 0, width, height)
    return image
  end
)";

// A MIDlet that does nothing, beside a Lua state in which a test runs what it likes.
struct ConsoleGuest final : Guest {
  struct Idle final : Midlet {
    explicit Idle(Platform& platform) : Midlet(platform) {}
    void startApp() override {}
  };

  explicit ConsoleGuest(Platform& platform) : interpreter(platform, std::chrono::seconds(60)) {}

  Ref<Midlet> createMidlet() override {
    interpreter.enter([&](lua_State* L) {
      lua::push(L, interpreter.platform().display);
      lua_setglobal(L, "display");
    });
    return new Idle(interpreter.platform());
  }

  lua::Interpreter interpreter;
};

Settings settingsFor(Size screen, bool strict) {
  Settings settings;
  settings.screen = screen;
  settings.strict = strict;
  settings.set("date", "2007-06-29T18:05:30");
  return settings;
}

}  // namespace

ScreenPhone::ScreenPhone(std::string_view script, Size screen, bool strict)
    : test([](Platform& platform) { return std::make_unique<ConsoleGuest>(platform); },
           settingsFor(screen, strict)) {
  wait(10);
  run(screenPrelude);
  test.output = run(script);
  if (!test.output.empty()) test.output += ' ';
}

ScreenPhone::~ScreenPhone() {
  for (const Failure& failure : test.failures) FAIL_CHECK(failure.message);
  CHECK(phone().powerOff() == 0);
}

std::string ScreenPhone::keys(std::string_view names) {
  for (const std::string_view name : split(names, ' ')) test.act(fmt::format("tap {}", name));
  return takeOutput();
}

std::string ScreenPhone::type(std::string_view text) {
  phone().send({.time = phone().now(), .verb = Verb::type, .text = std::string(text)});
  return wait(100);
}

std::string ScreenPhone::tap(int x, int y) {
  return drag({x, y}, {x, y});
}

std::string ScreenPhone::drag(Point from, Point to) {
  test.act(fmt::format("touch {} {}", from.x, from.y));
  if (from != to) test.act(fmt::format("drag {} {}", to.x, to.y));
  return act(fmt::format("lift {} {}", to.x, to.y));
}

std::string ScreenPhone::hold(std::string_view key, int milliseconds) {
  test.act(fmt::format("press {}", key));
  phone().runFor(Milliseconds(milliseconds));
  return act(fmt::format("release {}", key));
}

std::string ScreenPhone::act(std::string_view action) {
  test.act(action);
  return takeOutput();
}

std::string ScreenPhone::wait(int milliseconds) {
  phone().runFor(Milliseconds(milliseconds));
  return takeOutput();
}

std::string ScreenPhone::run(std::string_view code) {
  const std::string source = fmt::format(
      "local results = table.pack((function() {} end)()) "
      "if results.n > 0 then print(table.unpack(results, 1, results.n)) end",
      code);
  lua::Interpreter& interpreter = static_cast<ConsoleGuest&>(phone().guest()).interpreter;
  phone().platform().display->callSerially(Runnable::create(phone().machine().heap, [&, source] {
    interpreter.enter([&](lua_State* L) {
      if (luaL_loadstring(L, source.c_str()) != LUA_OK) lua_error(L);
      lua_call(L, 0, 0);
    });
  }));
  return wait(100);
}

std::string ScreenPhone::thrownBy(std::string_view code) {
  return run(
      fmt::format("local ok, e = pcall(function() {} end) "
                  "return ok and 'nothing' or tostring(e):match('%a+Exception') or tostring(e)",
                  code));
}

bool ScreenPhone::wantsText() {
  return phone().platform().display->wantsText();
}

std::string ScreenPhone::takeOutput() {
  std::string output = std::exchange(test.output, {});
  std::ranges::replace_if(output, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  if (output.ends_with(' ')) output.pop_back();
  return output;
}

}  // namespace candybar
