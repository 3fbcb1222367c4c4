#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace candybar {

// Reads one line of an input script from left to right. Each method throws UsageError.
class ScriptWords {
public:
  explicit ScriptWords(std::string_view line) : rest_(line) {}

  // Whether only spaces or a comment are left.
  bool atEnd();
  void expectEnd();

  // Empty at the end of the line.
  std::string_view peek();
  std::string_view word();

  // The index of the next word among `choices`, in any letter case.
  std::size_t choice(std::span<const std::string_view> choices, std::string_view what);

  std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most);

  // A quoted string, or else the next word.
  std::string token(std::string_view what);

  // A quoted string, or else the rest of the line up to a comment.
  std::string text(std::string_view what);

private:
  std::string quoted();

  std::string_view rest_;
};

// The form in which ScriptWords::text, or with `oneWord` ScriptWords::token, reads it back.
std::string quoteIfNeeded(std::string_view text, bool oneWord = false);

}  // namespace candybar
