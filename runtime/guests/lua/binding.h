// Derives a Lua function from a C++ one: read the arguments, call, push the result.
//
//   {"cancel", bound<&Timer::cancel>}
//   {"schedule", bound<&Timer::scheduleOnce, &Timer::schedule>}
//
// Several functions are overloads, told apart by how many values they take. Nils at the end may be
// left out if only one overload then fits. Where types tell them apart, write the choice by hand
// with `call`, and register it as `guarded<choice>`.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "lua/values.h"
#include "tables/signature.h"

namespace candybar::lua {

template <class T>
constexpr bool mayBeNil = std::is_pointer_v<T>;
template <class T>
constexpr bool mayBeNil<std::optional<T>> = true;

template <class Result, class... Parameters>
struct ParameterList {
  static constexpr auto offsets = tables::offsetsOf<Argument<Parameters>::width...>;
  static constexpr int width = offsets.back();

  // Without the values at the end that may be nil.
  static constexpr int leastWidth = [] {
    int least = 0;
    [[maybe_unused]] int end = 0;
    ((end += Argument<Parameters>::width,
      least = mayBeNil<Parameters> || Argument<Parameters>::width == 0 ? least : end),
     ...);
    return least;
  }();

  // Passes the result, if there is one, to `use`.
  template <auto function, class Use>
  static void invoke([[maybe_unused]] lua_State* L, [[maybe_unused]] int first, Use&& use) {
    [&]<std::size_t... i>(std::index_sequence<i...>) {
      tables::Invocation<function>{use, Argument<Parameters>::read(L, first + offsets[i])...};
    }(std::index_sequence_for<Parameters...>());
  }
};

template <auto function>
using ParametersOf = decltype(tables::signatureOf<ParameterList>(function));

// A factory's Display is the phone's, which a script does not pass.
template <class Result, class... Parameters>
using FactoryList =
    ParameterList<Result,
                  std::conditional_t<std::same_as<Parameters, Display>, OwnDisplay, Parameters>...>;

template <auto factory>
using FactoryParametersOf = decltype(tables::signatureOf<FactoryList>(factory));

template <auto function>
int call(lua_State* L) {
  int results = 0;
  ParametersOf<function>::template invoke<function>(L, 1, [&](auto&& result) {
    push(L, result);
    results = 1;
  });
  return results;
}

// Raises an error unless the first argument is a handle of this class whose init has not run.
void checkUninitialised(lua_State* L, const ClassInfo& type);

// The body of an init: makes an object from the arguments after self, and gives it to self.
template <auto factory>
int construct(lua_State* L) {
  FactoryParametersOf<factory>::template invoke<factory>(L, 2, [&](const auto& object) {
    checkUninitialised(L, object->classInfo());
    Interpreter::of(L).handles().attach(L, 1, object);
  });
  return 0;
}

// One way to call a binding: with `count` values, self included, or with as few as `leastCount`.
template <int count, lua_CFunction function, int leastCount = count>
struct Overload {
  static constexpr int width = count;
  static constexpr int leastWidth = leastCount;
  static constexpr lua_CFunction body = function;
};

template <auto function>
using Calls =
    Overload<ParametersOf<function>::width, call<function>, ParametersOf<function>::leastWidth>;

template <auto factory>
using Constructs = Overload<FactoryParametersOf<factory>::width + 1, construct<factory>,
                            FactoryParametersOf<factory>::leastWidth + 1>;

struct Candidate {
  int leastWidth;
  int width;
  lua_CFunction body;
};

// For a call that has the full width of no overload. Raises an error unless exactly one fits.
lua_CFunction chooseShortened(lua_State* L, std::initializer_list<Candidate> overloads);

template <class... Overloads>
int dispatch(lua_State* L) {
  if constexpr (sizeof...(Overloads) == 1) {
    return callGuarded(L, Overloads::body...);
  } else {
    const int given = lua_gettop(L);
    lua_CFunction chosen = nullptr;
    ((chosen = Overloads::width == given ? Overloads::body : chosen), ...);
    if (chosen == nullptr) {
      chosen = chooseShortened(L, {{Overloads::leastWidth, Overloads::width, Overloads::body}...});
    }
    return callGuarded(L, chosen);
  }
}

template <auto... functions>
constexpr lua_CFunction bound = dispatch<Calls<functions>...>;

template <auto... factories>
constexpr lua_CFunction constructor = dispatch<Constructs<factories>...>;

}  // namespace candybar::lua
