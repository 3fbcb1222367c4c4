#include "lua/callbacks.h"

#include <fmt/core.h>

namespace candybar::lua {
namespace {

class ScriptedRunnable final : public Scripted<Runnable> {
public:
  using Scripted::Scripted;
  void run() override { callScript("run"); }
};

}  // namespace

void pushCallee(lua_State* L, Object& object, const char* method) {
  push(L, object);
  if (lua_getmetatable(L, -1) != 0) {
    lua_pop(L, 1);
  } else {  // An adapter's handle is only a box.
    Handles::pushKept(L, -1);
    lua_remove(L, -2);
    if (lua_isfunction(L, -1)) return;
  }
  if (lua_getfield(L, -1, method) == LUA_TNIL) {
    raise(L, fmt::format("{} needs a {} method", withArticle(object.classInfo().name), method));
  }
  lua_insert(L, -2);
}

void adapt(lua_State* L, int index, const char* method, Ref<Object> adapter) {
  bool fits = lua_isfunction(L, index);
  if (lua_istable(L, index) || lua_isuserdata(L, index) != 0) {
    fits = lua_getfield(L, index, method) != LUA_TNIL;
    lua_pop(L, 1);
  }
  if (!fits) {
    raiseBadArgument(L, index, fmt::format("a function or an object with {}()", method), true);
  }
  lua_pushvalue(L, index);
  Handles::pushNew(L);
  Interpreter::of(L).handles().attach(L, -1, std::move(adapter));
  lua_pop(L, 1);
}

Ref<Runnable> Argument<Ref<Runnable>>::read(lua_State* L, int index) {
  return checkInterface<ScriptedRunnable>(L, index, "run");
}

}  // namespace candybar::lua
