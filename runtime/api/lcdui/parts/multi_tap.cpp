#include "lcdui/parts/multi_tap.h"

#include <array>

#include "base/fields.h"

namespace candybar {
namespace {

struct Keypad {
  TextView name;
  std::array<TextView, 8> letters;  // On the keys from 2 to 9.
};

// In the order of MultiTap::Mode.
constexpr std::array<Keypad, 5> keypads{{
    {u"abc", {u"abc", u"def", u"ghi", u"jkl", u"mno", u"pqrs", u"tuv", u"wxyz"}},
    {u"ABC", {u"ABC", u"DEF", u"GHI", u"JKL", u"MNO", u"PQRS", u"TUV", u"WXYZ"}},
    {u"123", {}},
    {u"абв", {u"абвг", u"дежзё", u"ийкл", u"мноп", u"рсту", u"фхцч", u"шщъы", u"ьэюя"}},
    {u"АБВ", {u"АБВГ", u"ДЕЖЗЁ", u"ИЙКЛ", u"МНОП", u"РСТУ", u"ФХЦЧ", u"ШЩЪЫ", u"ЬЭЮЯ"}},
}};

// The punctuation that can be typed. It is on the key 1, or on the pound key in a numeric field.
TextView symbolsFor(const TextRules& rules) {
  switch (rules.kind()) {
    case TextConstraints::EMAILADDR: return u".@_-+";
    case TextConstraints::URL: return u"./:-_?=&@#%~+";
    case TextConstraints::NUMERIC: return u"-";
    case TextConstraints::DECIMAL: return u"-.";
    case TextConstraints::PHONENUMBER: return u"+*#pw";
    default: return u".,?!'\"-()@/:_;+&%*=#";
  }
}

}  // namespace

void MultiTap::chooseSubset(TextView name) {
  if (name == u"MIDP_UPPERCASE_LATIN") mode_ = Mode::upper;
  if (name == u"IS_LATIN_DIGITS") mode_ = Mode::digits;
  if (name == u"UCB_CYRILLIC") mode_ = Mode::lowerCyrillic;
  if (name == u"MIDP_LOWERCASE_LATIN" || name == u"IS_LATIN" || name == u"UCB_BASIC_LATIN") {
    mode_ = Mode::lower;
  }
}

void MultiTap::nextMode(const TextRules& rules) {
  const Mode last = rules.kind() == TextConstraints::ANY ? Mode::upperCyrillic : Mode::digits;
  mode_ = mode_ >= last ? Mode::lower : static_cast<Mode>(static_cast<int>(mode_) + 1);
}

Text MultiTap::charactersOn(Key key, const TextRules& rules, bool capital) const {
  if (key == Key::pound && !rules.takesLetters()) return Text(symbolsFor(rules));
  const char16_t digit = digitOn(key);
  if (digit == 0) return {};
  if (!rules.takesLetters() || mode_ == Mode::digits) return {digit};
  if (key == Key::num0) return u" 0\n";
  if (key == Key::num1) return Text(symbolsFor(rules)) + digit;
  return Text(keypads[static_cast<int>(modeFor(capital))].letters[digit - u'2']) + digit;
}

TextView MultiTap::poundHint(const TextRules& rules, bool capital) const {
  if (!rules.takesLetters()) return symbolsFor(rules).substr(0, 3);
  return keypads[static_cast<int>(modeFor(capital))].name;
}

MultiTap::Mode MultiTap::modeFor(bool capital) const {
  if (capital && mode_ == Mode::lower) return Mode::upper;
  return capital && mode_ == Mode::lowerCyrillic ? Mode::upperCyrillic : mode_;
}

void MultiTap::listFields(Fields& fields) {
  constexpr std::array<std::string_view, 5> modes{"lower", "upper", "digits", "lowerCyrillic",
                                                  "upperCyrillic"};
  fields.oneOf("mode", mode_, modes);
}

}  // namespace candybar
