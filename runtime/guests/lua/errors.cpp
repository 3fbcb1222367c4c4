#include "lua/errors.h"

#include <fmt/core.h>

#include <span>

#include "base/errors.h"
#include "base/phrases.h"
#include "lua/debug/sample_hook.h"
#include "lua/interpreter.h"
#include "lua/interrupts.h"
#include "lua/thread_context.h"
#include "lua/traceback.h"
#include "system/journal.h"

namespace candybar::lua {
namespace {

// A binding's first upvalue is its name, as "Sprite:setFrame" or "Image.createImage".
std::string_view declaredName(lua_State* L) {
  return lua_type(L, lua_upvalueindex(1)) == LUA_TSTRING ? toStringView(L, lua_upvalueindex(1))
                                                         : "";
}

const Object* objectAt(lua_State* L, int index) {
  const auto* handle = static_cast<Handle*>(lua_touserdata(L, index));
  return handle != nullptr ? handle->object : nullptr;
}

std::string_view declaredClass(lua_State* L) {
  const std::string_view name = declaredName(L);
  return name.substr(0, name.find(':'));
}

bool hasMethod(lua_State* L, const Object& self) {
  for (const ClassInfo* type = &self.classInfo(); type != nullptr; type = type->parent) {
    if (type->name == declaredClass(L)) return true;
  }
  return false;
}

// `Loader:load(name)` passes the class before the arguments.
std::string_view adviceOnColon(lua_State* L) {
  const bool isGivenClass =
      !isMethod(L) && Interpreter::of(L).classes().isSubclass(L, 1, Object::info);
  return isGivenClass ? " (call a class's functions with a dot)" : "";
}

// An inherited method is named by the class of its self: "Sprite:move", not "Layer:move".
std::string bindingPrefix(lua_State* L) {
  const std::string_view name = declaredName(L);
  const std::size_t colon = name.find(':');
  const Object* self = objectAt(L, 1);
  if (colon != std::string_view::npos && self != nullptr && hasMethod(L, *self)) {
    return fmt::format("{}{}: ", self->classInfo().name, name.substr(colon));
  }
  return name.empty() ? std::string() : fmt::format("{}: ", name);
}

std::string describeValue(lua_State* L, int index) {
  if (lua_isnone(L, index)) return "nothing";
  if (lua_isnil(L, index)) return "nil";
  const Object* object = objectAt(L, index);
  return withArticle(object != nullptr ? object->classInfo().name : luaL_typename(L, index));
}

[[noreturn]] void raiseValue(lua_State* L) {
  lua_error(L);
  __builtin_unreachable();
}

[[noreturn]] void raiseException(lua_State* L, const ClassInfo& type, const std::string& message) {
  Interpreter::of(L).classes().pushException(L, type, message);
  raiseValue(L);
}

// A binding takes any userdata for a handle, and a tool's script can also hold files.
[[gnu::noinline]] int callWatched(lua_State* L, lua_CFunction body) {
  const Interpreter& interpreter = Interpreter::of(L);
  if (const SampleHook* hook = interpreter.sampleHook()) return hook->callBinding(L, body);
  for (int index = 1; index <= lua_gettop(L); ++index) {
    if (lua_type(L, index) == LUA_TUSERDATA &&
        luaL_testudata(L, index, LUA_FILEHANDLE) != nullptr) {
      raise(L, fmt::format("{} takes no file: read it into a string", declaredName(L)));
    }
  }
  return body(L);
}

}  // namespace

int callGuarded(lua_State* L, lua_CFunction body) {
  checkWatchdog(L);
  // The error is raised after the catch block, because a script's handler may switch fibers.
  const ClassInfo* type = nullptr;
  std::string message;
  try {
    if (Interpreter::of(L).watchesCalls()) [[unlikely]] {
      return callWatched(L, body);
    }
    return body(L);
  } catch (const Throwable& error) {
    type = &error.classInfo();
    message = bindingPrefix(L) + error.what();
    if (message.ends_with(": ")) message.resize(message.size() - 2);
  } catch (const std::bad_alloc&) {
    type = &OutOfMemoryError::info;
    message = "the host is out of memory";
  } catch (const GuestError& error) {
    message = withPosition(L, error.what());
    ThreadContext::current(L).passingThrough = {message, error.failure().traceback};
  } catch (const std::exception& error) {
    message = withPosition(L, error.what());
  } catch (const ThreadTerminated&) {
    ThreadContext::current(L).stop(ThreadContext::StopReason::terminated);
  }
  if (type != nullptr) raiseException(L, *type, message);
  pushString(L, message);
  raiseValue(L);
}

void raise(lua_State* L, std::string_view message) {
  pushString(L, scriptPosition(L).prefix().append(message));
  raiseValue(L);
}

void raiseInBinding(lua_State* L, std::string_view message) {
  raise(L, bindingPrefix(L).append(message));
}

void raiseBadArgument(lua_State* L, int index, std::string_view expected, bool isReference) {
  if (isMethod(L) && index == 1) {
    raise(L, fmt::format("{}expected {} as self, got {} (call methods with a colon)",
                         bindingPrefix(L), expected, describeValue(L, index)));
  }
  const std::string message =
      fmt::format("{}expected {} as argument {}, got {}", bindingPrefix(L), expected,
                  index - (isMethod(L) ? 1 : 0), describeValue(L, index));
  const std::string_view advice = adviceOnColon(L);
  if (!advice.empty()) raise(L, message + std::string(advice));
  if (isReference && lua_isnoneornil(L, index)) {
    raiseException(L, NullPointerException::info, message);
  }
  raise(L, message);
}

void raiseBadCount(lua_State* L, const std::vector<int>& widths) {
  const int self = isMethod(L) ? 1 : 0;
  const Object* first = objectAt(L, 1);
  // In an init, self has no object yet.
  const bool lacksSelf = first != nullptr ? !hasMethod(L, *first) : lua_type(L, 1) != LUA_TUSERDATA;
  if (self == 1 && lacksSelf) raiseBadArgument(L, 1, withArticle(declaredClass(L)));
  const int given = lua_gettop(L) - self;
  const std::string allButLast = joined(std::span(widths).first(widths.size() - 1), ", ",
                                        [&](int width) { return std::to_string(width - self); });
  raiseInBinding(L, fmt::format("expected {} or {} arguments, got {}{}", allButLast,
                                widths.back() - self, given, adviceOnColon(L)));
}

void raiseBadElement(lua_State* L, std::string_view expected, lua_Integer place) {
  raiseInBinding(L, fmt::format("expected {}, but element {} is {}", expected, place,
                                describeValue(L, lua_gettop(L))));
}

bool isMethod(lua_State* L) {
  return declaredName(L).find(':') != std::string_view::npos;
}

std::string withArticle(std::string_view noun) {
  return (std::string_view("AEIOU").find(noun.front()) != std::string_view::npos ? "an " : "a ") +
         std::string(noun);
}

}  // namespace candybar::lua
