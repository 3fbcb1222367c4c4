// Takes a function's type apart, so that a guest can read its arguments and call it.
#pragma once

#include <array>
#include <functional>
#include <numeric>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

namespace candybar::tables {

// The object of a member function counts as its first parameter.
template <template <class...> class Signature, class Result, class... Parameters>
Signature<Result, std::remove_cvref_t<Parameters>...> signatureOf(Result (*)(Parameters...));
template <template <class...> class Signature, class Result, class Self, class... Parameters>
Signature<Result, Self, std::remove_cvref_t<Parameters>...> signatureOf(
    Result (Self::*)(Parameters...));
template <template <class...> class Signature, class Result, class Self, class... Parameters>
Signature<Result, Self, std::remove_cvref_t<Parameters>...> signatureOf(
    Result (Self::*)(Parameters...) const);

template <class T>
constexpr bool isArrayToFill = false;
template <class T>
constexpr bool isArrayToFill<std::span<T>> = !std::is_const_v<T>;
template <class T>
constexpr bool isArrayToFill<std::optional<T>> = isArrayToFill<T>;

template <class Result, class... Parameters>
struct FillsArray : std::bool_constant<(isArrayToFill<Parameters> || ...)> {};

// Where each of several values starts, given how wide each is, and then their total width.
template <int... widths>
constexpr auto offsetsOf = [] {
  std::array sums{0, widths...};
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  return sums;
}();

// Calls the function, and passes its result, if it has one, to `use`. This is a constructor
// because braces evaluate the arguments from left to right, so an error names the first bad one.
template <auto function>
struct Invocation {
  template <class Use, class... Arguments>
  Invocation(Use&& use, Arguments&&... arguments) {
    if constexpr (std::is_void_v<std::invoke_result_t<decltype(function), Arguments...>>) {
      std::invoke(function, std::forward<Arguments>(arguments)...);
    } else {
      use(std::invoke(function, std::forward<Arguments>(arguments)...));
    }
  }
};

}  // namespace candybar::tables
