// Loading Lua source: a suite's modules, and Candybar's own.
#pragma once

#include <string_view>

#include "lua/api.h"
#include "lua/guest.h"

namespace candybar::lua {

// These push the compiled chunk, or raise the syntax error.
void loadScript(lua_State* L, const Script& script);
void loadBuiltIn(lua_State* L, std::string_view source);

// Sets the global `require`.
void openRequire(lua_State* L);

// Pops a value, which `require` gives for that name from now on.
void provideModule(lua_State* L, const char* name);

// For a module that few MIDlets use. `make` returns it, when it is first required.
void provideModuleOnDemand(lua_State* L, const char* name, lua_CFunction make);

}  // namespace candybar::lua
