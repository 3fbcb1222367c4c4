// Lua's C API. Debian's C++ build of Lua keeps C linkage, and raises errors by throwing,
// so nothing around a Lua call may catch everything or be noexcept.
#pragma once

#include <lua.hpp>
#include <string_view>

namespace candybar::lua {

// lua_pushstring caches by address, which would let the host's layout shift collection times.
inline void pushString(lua_State* L, std::string_view text) {
  lua_pushlstring(L, text.data(), text.size());
}

// Of a string or a number, and empty for anything else.
inline std::string_view toStringView(lua_State* L, int index) {
  std::size_t size = 0;
  const char* text = lua_tolstring(L, index, &size);
  return {text, size};
}

// A Lua value that C++ keeps for as long as the state lives.
class Anchor {
public:
  // Pops the value.
  void set(lua_State* L) { reference_ = luaL_ref(L, LUA_REGISTRYINDEX); }
  void push(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, reference_); }

private:
  int reference_ = LUA_REFNIL;
};

}  // namespace candybar::lua
