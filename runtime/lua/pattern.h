#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "lua/api.h"

namespace candybar::lua {

// Matches the patterns of section 6.4.1 of Lua's manual against one subject. Some patterns
// backtrack for ever, and unlike Lua's own matcher this one heeds the watchdog. A faulty pattern
// raises a Lua error when the match comes to the fault.
class PatternMatcher {
public:
  // The pattern has no ^ for an anchor. Both texts must outlive the matcher.
  PatternMatcher(lua_State* L, std::string_view subject, std::string_view pattern)
      : L_(L), subject_(subject), pattern_(pattern) {}

  // Says whether a match starts at this offset, and then remembers it.
  bool matchesAt(std::size_t offset);

  // The same for the first offset from this one that has a match.
  bool search(std::size_t offset);

  // Of the latest match.
  std::size_t start() const { return start_; }
  std::size_t end() const { return end_; }
  std::string_view text() const { return subject_.substr(start_, end_ - start_); }
  int captureCount() const { return captureCount_; }

  // Counted from 0. In a pattern with no captures, the whole match stands for the first.
  void pushCapture(int index) const;
  int pushCaptures() const;

private:
  static constexpr std::size_t failed = std::string_view::npos;

  struct Capture {
    enum class Kind { open, closed, position };
    Kind kind;
    std::size_t start;
    std::size_t length;
  };

  // In these, `at` is an offset in the subject and `item` one in the pattern. A result is where
  // the match ends in the subject, or `failed`.
  std::size_t matchNested(std::size_t at, std::size_t item);
  std::size_t matchRest(std::size_t at, std::size_t item);
  std::size_t matchLongest(std::size_t at, std::size_t item, std::size_t suffix);
  std::size_t matchShortest(std::size_t at, std::size_t item, std::size_t suffix);
  std::size_t openCapture(std::size_t at, std::size_t item);
  std::size_t closeCapture(std::size_t at, std::size_t item);
  std::size_t matchSpecial(std::size_t at, std::size_t& item);
  std::size_t matchBalanced(std::size_t at, std::size_t item);
  std::size_t matchCapture(std::size_t at, int index);

  char patternAt(std::size_t item) const { return item < pattern_.size() ? pattern_[item] : '\0'; }
  std::size_t endOfClass(std::size_t item) const;
  bool classMatches(std::size_t at, std::size_t item, std::size_t end) const;
  bool setContains(std::size_t item, std::size_t end, char character) const;
  void countSteps(std::size_t steps);

  lua_State* L_;
  std::string_view subject_;
  std::string_view pattern_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::size_t steps_ = 0;
  int depth_ = 0;
  int captureCount_ = 0;
  std::array<Capture, 32> captures_;
};

}  // namespace candybar::lua
