// The sandbox's replacements for library functions, against Lua's own.

#include "base/files.h"
#include "lua/api.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

std::string resultInStockLua(const std::string& script) {
  const std::unique_ptr<lua_State, void (*)(lua_State*)> state(luaL_newstate(), lua_close);
  luaL_openlibs(state.get());
  const bool failed = luaL_dostring(state.get(), script.c_str());
  std::string result(lua::toStringView(state.get(), -1));
  INFO(result);
  REQUIRE_FALSE(failed);
  return result;
}

TEST_CASE("Patterns and table functions do what Lua's own do, on random arguments") {
  const std::string script = readFile(sourceFolder() / "tests/lua/random_calls.lua");
  const std::string expected = resultInStockLua(script) + '\n';
  const std::string found = luaOutput("print((function() " + script + " end)())");
  REQUIRE(expected.size() > 100'000);

  const std::size_t same = std::ranges::mismatch(expected, found).in1 - expected.begin();
  const auto lineOf = [same](const std::string& text) {
    const std::size_t start = same == 0 ? 0 : text.rfind('\n', same - 1) + 1;
    return text.substr(start, text.find('\n', same) - start);
  };
  CHECK(lineOf(found) == lineOf(expected));
  CHECK(found.size() == expected.size());
}

}  // namespace
}  // namespace candybar
