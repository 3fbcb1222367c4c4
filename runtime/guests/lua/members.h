// Binds the tables that all guests share: `membersOf<tables::sprite<Lua>>`.
#pragma once

#include <array>
#include <iterator>
#include <span>
#include <utility>

#include "lua/binding.h"
#include "lua/classes.h"
#include "tables/member.h"

namespace candybar::lua {

// One overload of a method in a shared table.
struct Lua {
  Lua() = default;
  template <auto function>
  constexpr Lua(tables::Calls<function> /*unused*/) {
    // Where Java fills an array, Lua returns the values, which takes a binding by hand.
    if constexpr (!decltype(tables::signatureOf<tables::FillsArray>(function))::value) {
      width = ParametersOf<function>::width;
      leastWidth = ParametersOf<function>::leastWidth;
      body = call<function>;
    }
  }

  int width = -1;  // Stays negative for a constant, and for a method that is bound by hand.
  int leastWidth = -1;
  lua_CFunction body = nullptr;
};

template <const auto& table, std::size_t first, std::size_t... i>
constexpr lua_CFunction dispatchAmong(std::index_sequence<i...> /*unused*/) {
  return dispatch<Overload<table[first + i].method.width, table[first + i].method.body,
                           table[first + i].method.leastWidth>...>;
}

// How many entries from `first` on are overloads of one method, with a function to call.
constexpr std::size_t countOverloads(std::span<const tables::Member<Lua>> table,
                                     std::size_t first) {
  std::size_t end = first;
  while (end < table.size() && table[end].name == table[first].name &&
         table[end].method.width >= 0) {
    ++end;
  }
  return end - first;
}

template <const auto& table, std::size_t index>
constexpr Member memberAt() {
  constexpr tables::Member<Lua> entry = table[index];
  constexpr bool isFirst = index == 0 || table[index - 1].name != entry.name;
  constexpr std::size_t overloads = isFirst ? countOverloads(table, index) : 0;
  if constexpr (overloads > 0) {
    return {entry.declaration, dispatchAmong<table, index>(std::make_index_sequence<overloads>())};
  }
  if (entry.kind == tables::Kind::number) return {entry.declaration, entry.number};
  if (entry.kind == tables::Kind::text) return {entry.declaration, entry.text};
  return {entry.declaration, tables::byHand};
}

// The first entry of each name chooses among that name's overloads.
template <const auto& table>
constexpr auto membersOf = []<std::size_t... i>(std::index_sequence<i...>) {
  return std::array{memberAt<table, i>()...};
}(std::make_index_sequence<std::size(table)>());

}  // namespace candybar::lua
