# Only the C++ build of Lua runs destructors when an error unwinds the stack.
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4-c++)

candybar_module(lua PUBLIC candybar::map candybar::phone PkgConfig::LUA)
candybar_embed(candybar_lua classes modules/classes.lua)
candybar_embed(candybar_lua pool modules/pool.lua)

# A binding is little more than its calls into the Lua library.
target_compile_options(candybar_lua PRIVATE -fno-plt)
