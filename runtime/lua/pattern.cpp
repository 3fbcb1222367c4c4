#include "lua/pattern.h"

#include <cstdint>

#include "base/limits.h"
#include "lua/interrupts.h"

namespace candybar::lua {
namespace {

constexpr std::size_t stepsPerLook = 1 << 14;

// The letters that name classes, each with the ranges of ASCII that it stands for.
constexpr std::pair<char, std::string_view> namedClasses[] = {
    {'a', "AZaz"},      {'c', {"\0\x1F\x7F\x7F", 4}},
    {'d', "09"},        {'g', "!~"},
    {'l', "az"},        {'p', "!/:@[`{~"},
    {'s', "\t\r  "},    {'u', "AZ"},
    {'w', "09AZaz"},    {'x', "09AFaf"},
    {'z', {"\0\0", 2}},
};

struct ClassTables {
  std::array<std::uint16_t, 256> named{};       // By letter, in either case: the bit of its class.
  std::array<std::uint16_t, 256> containing{};  // By character: the bits of its classes.
};

constexpr ClassTables classTables = [] {
  ClassTables tables;
  std::uint16_t bit = 1;
  for (const auto& [letter, ranges] : namedClasses) {
    tables.named[letter] = tables.named[letter - 'a' + 'A'] = bit;
    for (std::size_t i = 0; i < ranges.size(); i += 2) {
      for (int c = std::uint8_t(ranges[i]); c <= ranges[i + 1]; ++c) tables.containing[c] |= bit;
    }
    bit <<= 1;
  }
  return tables;
}();

// For what follows a %. A capital letter names the complement of a class.
bool escapeMatches(char letter, char character) {
  const std::uint16_t bit = classTables.named[std::uint8_t(letter)];
  if (bit == 0) return letter == character;
  return ((classTables.containing[std::uint8_t(character)] & bit) != 0) == (letter >= 'a');
}

// %b, %f and %1 are whole items, not classes.
bool isSpecialEscape(char letter) {
  return letter == 'b' || letter == 'f' || (letter >= '0' && letter <= '9');
}

}  // namespace

bool PatternMatcher::matchesAt(std::size_t offset) {
  captureCount_ = 0;
  start_ = offset;
  end_ = matchNested(offset, 0);
  return end_ != failed;
}

bool PatternMatcher::search(std::size_t offset) {
  for (; offset <= subject_.size(); ++offset) {
    if (matchesAt(offset)) return true;
  }
  return false;
}

void PatternMatcher::pushCapture(int index) const {
  if (index >= captureCount_) return pushString(L_, text());
  const Capture& capture = captures_[index];
  if (capture.kind == Capture::Kind::open) luaL_error(L_, "unfinished capture");
  if (capture.kind == Capture::Kind::position) {
    return lua_pushinteger(L_, static_cast<lua_Integer>(capture.start) + 1);
  }
  pushString(L_, subject_.substr(capture.start, capture.length));
}

int PatternMatcher::pushCaptures() const {
  const int count = std::max(captureCount_, 1);
  luaL_checkstack(L_, count, "too many captures");
  for (int index = 0; index < count; ++index) pushCapture(index);
  return count;
}

inline void PatternMatcher::countSteps(std::size_t steps) {
  steps_ += steps;
  if (steps_ < stepsPerLook) return;
  steps_ = 0;
  heedWatchdog(L_);
}

inline std::size_t PatternMatcher::endOfClass(std::size_t item) const {
  if (pattern_[item] == '%') {
    if (item + 1 == pattern_.size()) luaL_error(L_, "malformed pattern (ends with '%%')");
    return item + 2;
  }
  if (pattern_[item] != '[') return item + 1;
  // The first member of a set may be a ].
  item += patternAt(item + 1) == '^' ? 2 : 1;
  while (item < pattern_.size()) {
    item += pattern_[item] == '%' ? 2 : 1;
    if (patternAt(item) == ']') return item + 1;
  }
  return luaL_error(L_, "malformed pattern (missing ']')");
}

// The set runs from its [ at `item` to its ] just before `end`.
inline bool PatternMatcher::setContains(std::size_t item, std::size_t end, char character) const {
  const bool inverted = pattern_[item + 1] == '^';
  const auto code = std::uint8_t(character);
  for (item += inverted ? 2 : 1; item < end - 1; ++item) {
    if (pattern_[item] == '%') {
      if (escapeMatches(pattern_[++item], character)) return !inverted;
    } else if (pattern_[item + 1] == '-' && item + 2 < end - 1) {
      item += 2;
      if (std::uint8_t(pattern_[item - 2]) <= code && code <= std::uint8_t(pattern_[item])) {
        return !inverted;
      }
    } else if (pattern_[item] == character) {
      return !inverted;
    }
  }
  return inverted;
}

inline bool PatternMatcher::classMatches(std::size_t at, std::size_t item, std::size_t end) const {
  if (at >= subject_.size()) return false;
  switch (pattern_[item]) {
    case '.': return true;
    case '%': return escapeMatches(pattern_[item + 1], subject_[at]);
    case '[': return setContains(item, end, subject_[at]);
    default: return pattern_[item] == subject_[at];
  }
}

inline std::size_t PatternMatcher::matchNested(std::size_t at, std::size_t item) {
  if (++depth_ > limits::luaPatternDepth) luaL_error(L_, "pattern too complex");
  const std::size_t end = matchRest(at, item);
  --depth_;
  return end;
}

// Items that leave no choice are taken in the loop. The others try the rest for each choice.
std::size_t PatternMatcher::matchRest(std::size_t at, std::size_t item) {
  while (item < pattern_.size()) {
    const char first = pattern_[item];
    if (first == '(') return openCapture(at, item + 1);
    if (first == ')') return closeCapture(at, item + 1);
    if (first == '$' && item + 1 == pattern_.size()) return at == subject_.size() ? at : failed;
    if (first == '%' && isSpecialEscape(patternAt(item + 1))) {
      at = matchSpecial(at, item);
      if (at == failed) return failed;
      continue;
    }
    const std::size_t end = endOfClass(item);
    countSteps(end - item);
    const char suffix = patternAt(end);
    const bool mayBeEmpty = suffix == '*' || suffix == '-' || suffix == '?';
    if (!classMatches(at, item, end)) {
      if (!mayBeEmpty) return failed;
    } else if (suffix == '*' || suffix == '+') {
      return matchLongest(suffix == '+' ? at + 1 : at, item, end);
    } else if (suffix == '-') {
      return matchShortest(at, item, end);
    } else if (suffix != '?') {
      ++at;
    } else if (const std::size_t with = matchNested(at + 1, end + 1); with != failed) {
      return with;
    }
    item = mayBeEmpty ? end + 1 : end;
  }
  return at;
}

std::size_t PatternMatcher::matchLongest(std::size_t at, std::size_t item, std::size_t suffix) {
  std::size_t rest = at;
  for (; classMatches(rest, item, suffix); ++rest) countSteps(suffix - item);
  do {
    if (const std::size_t end = matchNested(rest, suffix + 1); end != failed) return end;
  } while (rest-- > at);
  return failed;
}

std::size_t PatternMatcher::matchShortest(std::size_t at, std::size_t item, std::size_t suffix) {
  do {
    countSteps(suffix - item);
    if (const std::size_t end = matchNested(at, suffix + 1); end != failed) return end;
  } while (classMatches(at++, item, suffix));
  return failed;
}

std::size_t PatternMatcher::openCapture(std::size_t at, std::size_t item) {
  if (captureCount_ == std::ssize(captures_)) luaL_error(L_, "too many captures");
  const bool isPosition = patternAt(item) == ')';
  captures_[captureCount_++] = {isPosition ? Capture::Kind::position : Capture::Kind::open, at, 0};
  const std::size_t end = matchNested(at, isPosition ? item + 1 : item);
  if (end == failed) --captureCount_;
  return end;
}

std::size_t PatternMatcher::closeCapture(std::size_t at, std::size_t item) {
  int index = captureCount_ - 1;
  while (index >= 0 && captures_[index].kind != Capture::Kind::open) --index;
  if (index < 0) return luaL_error(L_, "invalid pattern capture");
  Capture& capture = captures_[index];
  capture = {Capture::Kind::closed, capture.start, at - capture.start};
  const std::size_t end = matchNested(at, item);
  if (end == failed) capture.kind = Capture::Kind::open;
  return end;
}

// Matches this one item alone, and moves `item` past it.
std::size_t PatternMatcher::matchSpecial(std::size_t at, std::size_t& item) {
  const char letter = pattern_[item + 1];
  const std::size_t operand = item += 2;
  if (letter == 'b') {
    item += 2;
    return matchBalanced(at, operand);
  }
  if (letter != 'f') return matchCapture(at, letter - '1');

  if (patternAt(operand) != '[') luaL_error(L_, "missing '[' after '%%f' in pattern");
  item = endOfClass(operand);
  countSteps(item - operand);
  const char before = at > 0 ? subject_[at - 1] : '\0';
  const char after = at < subject_.size() ? subject_[at] : '\0';
  return !setContains(operand, item, before) && setContains(operand, item, after) ? at : failed;
}

std::size_t PatternMatcher::matchBalanced(std::size_t at, std::size_t item) {
  if (item + 2 > pattern_.size()) luaL_error(L_, "malformed pattern (missing arguments to '%%b')");
  countSteps(1);
  if (at == subject_.size() || subject_[at] != pattern_[item]) return failed;
  for (std::size_t unclosed = 1; ++at < subject_.size(); countSteps(1)) {
    if (subject_[at] == pattern_[item + 1]) {
      if (--unclosed == 0) return at + 1;
    } else if (subject_[at] == pattern_[item]) {
      ++unclosed;
    }
  }
  return failed;
}

std::size_t PatternMatcher::matchCapture(std::size_t at, int index) {
  if (index < 0 || index >= captureCount_ || captures_[index].kind == Capture::Kind::open) {
    return luaL_error(L_, "invalid capture index %%%d", index + 1);
  }
  const Capture& capture = captures_[index];
  countSteps(capture.length + 1);
  const bool repeats =
      capture.kind == Capture::Kind::closed &&
      subject_.substr(at).starts_with(subject_.substr(capture.start, capture.length));
  return repeats ? at + capture.length : failed;
}

}  // namespace candybar::lua
