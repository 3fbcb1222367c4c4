#include "screen_phone.h"

#include <fmt/core.h>

#include <algorithm>

#include "lcdui/display.h"
#include "lua/guest.h"

namespace candybar {
namespace {

// One line, so that errors give the script's own line numbers.
constexpr std::string_view screenPrelude =
    "for name, class in pairs(midp) do _G[name] = class end "
    "_G.display = display "
    "function show(screen) display:setCurrent(screen) return screen end "
    "function log(subject) print(subject:getLabel()) end "
    "function command(label, type) return Command.new(label, type or Command.SCREEN, 1) end ";

Settings settingsFor(Size screen, bool strict) {
  Settings settings;
  settings.screen = screen;
  settings.strict = strict;
  settings.set("date", "2007-06-29T18:05:30");
  return settings;
}

}  // namespace

ScreenPhone::ScreenPhone(std::string_view script, Size screen, bool strict)
    : test(luaStartApp(fmt::format("if self.started then return end self.started = true {}{}",
                                   screenPrelude, script)),
           settingsFor(screen, strict)) {
  phone().runFor(Milliseconds(100));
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
  lua::Interpreter& interpreter = lua::interpreterOf(phone().guest());
  phone().platform().display->callSerially(Runnable::create(phone().machine().heap, [&, source] {
    interpreter.enter([&](lua_State* L) {
      if (luaL_loadstring(L, source.c_str()) != LUA_OK) lua_error(L);
      lua_call(L, 0, 0);
    });
  }));
  return wait(100);
}

std::string ScreenPhone::thrownBy(std::string_view code) {
  return run(fmt::format(
      "local ok, e = pcall(function() {} end) "
      "return ok and 'nothing' or tostring(e):match('%a+Exception') or tostring(e)",
      code));
}

bool ScreenPhone::wantsText() {
  return phone().platform().display->wantsText();
}

std::string ScreenPhone::takeOutput() {
  std::string output = std::exchange(test.output, {});
  if (output.ends_with('\n')) output.pop_back();
  std::ranges::replace_if(output, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return output;
}

}  // namespace candybar
