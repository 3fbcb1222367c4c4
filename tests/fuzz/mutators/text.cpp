#include <cctype>

#include "fuzz/mutators/mutators.h"

namespace candybar::fuzz {
namespace {

struct Stretch {
  std::size_t start;
  std::size_t length;
};

bool isInNumber(unsigned char c) {
  return std::isdigit(c) != 0 || c == '-' || c == '.';
}
bool isInWord(unsigned char c) {
  return std::isalpha(c) != 0;
}
bool isInLine(unsigned char c) {
  return c != '\n';
}

// A whole run of such characters. It is empty if none comes after a random place.
Stretch anyRun(std::string_view text, bool (*belongs)(unsigned char), Dice& dice) {
  std::size_t start = dice.between(0, static_cast<int>(text.size()) - 1);
  while (start < text.size() && !belongs(text[start])) ++start;
  std::size_t end = start;
  while (start > 0 && belongs(text[start - 1])) --start;
  while (end < text.size() && belongs(text[end])) ++end;
  return {start, end - start};
}

std::string awkwardNumber(Dice& dice) {
  constexpr std::array odd{"0.5", "-0", "1e9", "1e-320", "1e308", "nan", "inf", "0x10", ""};
  switch (dice.between(0, 3)) {
    case 0: return dice.anyOf(odd);
    case 1: return std::to_string(dice.between(-2, 20));
    default:
      const std::uint64_t power = std::uint64_t{1} << dice.between(4, dice.oneIn(4) ? 63 : 32);
      return (dice.oneIn(4) ? "-" : "") + std::to_string(power + dice.between(-1, 1));
  }
}

}  // namespace

void mutateText(std::string& text, Dice& dice) {
  const int kind = dice.between(0, 5);
  const auto belongs = kind < 3 ? isInNumber : kind == 3 ? isInWord : isInLine;
  const auto [start, length] = anyRun(text, belongs, dice);
  const Stretch other = anyRun(text, belongs, dice);
  const std::string copy = text.substr(other.start, other.length);
  if (kind < 3) text.replace(start, length, awkwardNumber(dice));
  if (kind == 3) text.replace(start, length, copy);
  if (kind == 4) text.insert(start, copy + '\n');
  if (kind == 5) text.erase(start, length + 1);
}

}  // namespace candybar::fuzz
