// Errors on their way from C++ into Lua.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lua/api.h"

namespace candybar::lua {

// Calls `body`, and turns what the core throws into a Lua error. Left alone, such an exception
// would be swallowed by pcall and lose its message.
int callGuarded(lua_State* L, lua_CFunction body);

template <lua_CFunction body>
int guarded(lua_State* L) {
  return callGuarded(L, body);
}

// Each of these starts its message with the script's position.

[[noreturn]] void raise(lua_State* L, std::string_view message);

// These go on with the name of the binding that is running.
[[noreturn]] void raiseInBinding(lua_State* L, std::string_view message);

// A nil where Java takes a reference is a NullPointerException.
[[noreturn]] void raiseBadArgument(lua_State* L, int index, std::string_view expected,
                                   bool isReference = false);

// The widths ascend, and count a self.
[[noreturn]] void raiseBadCount(lua_State* L, const std::vector<int>& widths);

// Takes the element from the top of the stack. `place` counts from 1.
[[noreturn]] void raiseBadElement(lua_State* L, std::string_view expected, lua_Integer place);

// Whether the running binding takes a self, which messages do not count as an argument.
bool isMethod(lua_State* L);

// "a Sprite", "an Image".
std::string withArticle(std::string_view noun);

}  // namespace candybar::lua
